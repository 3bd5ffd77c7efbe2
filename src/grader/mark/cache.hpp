#pragma once

#include "grader/model/result.hpp"
#include "support/digest.hpp"
#include "support/os/files.hpp"

namespace mazewalk {

/// How each of its files starts.
constexpr std::string_view cache_signature = "mazewalk cache\n";

/// The results of earlier runs, each in a file that is named by a digest of all that decided it.
class Cache {
public:
    /// `settings` has all that the teacher chose. The machine's compilers and `more_tools` are added to it.
    Cache(os::Path folder, const Digest& settings, const std::vector<std::string>& more_tools);

    /// Nothing unless an earlier run has kept a whole result for these files.
    std::optional<Result> find(const ProgramFiles& program) const;
    void keep(const ProgramFiles& program, const Result& result) const;

private:
    std::string key_of(const ProgramFiles& program) const;

    os::Path folder_;
    Digest circumstances_;
    std::set<std::string> earlier_keys_;
};

}  // namespace mazewalk
