#pragma once

#include "toolchain/toolchain.hpp"

namespace mazewalk {

struct Dialect {
    bool is_cpp = false;
    std::vector<std::string> flags;
};

/// Builds as the exercise says, or with the sanitizers too, into the empty folder `target`. Throws if
/// the fault is not the student's: no compiler, flags that build nothing, or a full disk.
Build compile_in_sandbox(const sandbox::Workspace& workspace, const os::Path& source, const Dialect& dialect,
                         const os::Path& target, bool sanitized);

/// The first error that the sanitizers printed, and its line in the student's file.
Inspection read_sanitizers(std::string_view output, std::string_view file);

}  // namespace mazewalk
