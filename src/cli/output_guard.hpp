#pragma once

#include <map>

#include "cli/command.hpp"
#include "support/os/files.hpp"

namespace mazewalk::cli {

using IsEarlierOutput = std::function<bool(const os::Path&)>;

/// `real_path` is absolute, and has no links in it.
bool lies_within(const os::Path& real_path, const os::Path& folder);

/// Refuses, before any work, an output that would destroy something.
class OutputGuard {
public:
    /// Refuses a standard output that is one of the inputs.
    explicit OutputGuard(const Arguments& arguments);

    /// Throws Error if the path is an input, an output that was admitted before, or someone's work. An
    /// earlier output of the same kind may be replaced.
    void admit(std::string_view option, const os::Path& path, const IsEarlierOutput& is_earlier_output = {});

private:
    /// Why this existing file must stay; empty if it need not.
    std::string reason_to_keep(const os::Path& path) const;

    const Arguments& arguments_;
    std::map<std::string, std::string_view> option_by_output_;
};

/// Admits the value of each option that names one file to write.
void guard_outputs(const Command& command, const Arguments& arguments);

}  // namespace mazewalk::cli
