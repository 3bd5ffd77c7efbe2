#pragma once

#include <functional>
#include <optional>
#include <string>

// Doing each job in a forked process, so that a crash in one loses neither the others nor what it has saved.

namespace mazewalk::os {

/// Hands over the job's result so far, in place of any earlier one. From the first call on, the job has five
/// minutes of CPU time to improve on it.
using Save = std::function<void(std::string_view result)>;

struct JobOutcome {
    std::optional<std::string> saved;
    std::string failure;  ///< Why the job did not come to its end; empty if it did.
    bool is_a_bug =
        false;  ///< If false, the failure is the machine's or the user's, and its text gives the fix.
};

/// Runs up to `at_once` jobs at a time, and calls `take` with each outcome in the jobs' order. The caller
/// must have no other threads. If `take` throws, or after Ctrl-C, the running jobs are interrupted and waited
/// for.
void run_in_processes(std::size_t count, int at_once,
                      const std::function<void(std::size_t job, const Save&)>& work,
                      const std::function<void(std::size_t job, JobOutcome)>& take);

}  // namespace mazewalk::os
