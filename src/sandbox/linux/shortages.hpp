#pragma once

#include "os/files.hpp"
#include "sandbox/run.hpp"

// Signs that the machine, and not the program, decided how a run went. Each text gives the cause and the fix,
// and is empty if there is no such sign.

namespace mazewalk::sandbox {

constexpr const char* shortage_of_cores =
    "the machine is so busy that a program got almost no time on a core; try again later, or lower --jobs";
constexpr const char* shortage_of_memory =
    "the machine ran out of memory or processes; free some, or lower --jobs";

/// How many processes the kernel has killed to free memory since it started.
std::int64_t out_of_memory_kills();

/// A limit that the grader was started with, and that leaves a run less than its own limits promise.
std::string shortage_by_inherited_limit(const Limits& limits);

std::string shortage_of_disk(const os::Path& scratch);

}  // namespace mazewalk::sandbox
