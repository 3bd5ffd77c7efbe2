#pragma once

#include "grader/sandbox/linux/confinement.hpp"
#include "grader/sandbox/run.hpp"
#include "support/os/files.hpp"

namespace mazewalk::sandbox {

/// What all of a supervisor's runs share.
struct Surroundings {
    os::Path scratch;
    bool shares_user =
        true;  ///< With the grader, whose other processes then count towards the process limit.
    bool filter_required = true;
    bool has_private_tmp = false;
    RunFilter filter;
    std::optional<RunFence> fence;  ///< Where Landlock stands in for namespaces.
    os::Descriptor child_signals;   ///< A signalfd for SIGCHLD.
};

/// Starts a program, feeds and watches it, and leaves no process of it behind. It stops early if the
/// grader closes the supervisor's standard input.
RunResult run_guest(const RunRequest& request, const Answerer& answerer, Surroundings& surroundings);

}  // namespace mazewalk::sandbox
