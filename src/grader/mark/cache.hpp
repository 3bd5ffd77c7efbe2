#pragma once

#include <set>

#include "exercises/old/settings.hpp"
#include "grader/model/result.hpp"
#include "support/digest.hpp"

namespace mazewalk {

/// How each of its files starts.
constexpr std::string_view cache_signature = "mazewalk cache\n";

/// The results of earlier runs, each in a file that is named by a digest of all that decided it.
class Cache {
public:
    Cache(os::Path folder, const Settings& settings, sandbox::Isolation isolation);

    /// Calls `mark` unless an earlier run has kept a whole result for these files.
    Result result_for(const ProgramFiles& program, const std::function<Result()>& mark) const;

private:
    std::optional<Result> kept_under(const std::string& key) const;

    os::Path folder_;
    Digest circumstances_;
    std::set<std::string> earlier_keys_;
};

}  // namespace mazewalk
