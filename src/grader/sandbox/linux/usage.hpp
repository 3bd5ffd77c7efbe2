#pragma once

#include <cstdint>

#include "grader/sandbox/run.hpp"
#include "support/os/files.hpp"

namespace mazewalk::sandbox {

/// What a process group is using, as /proc shows it.
struct Usage {
    std::int64_t cpu_ms = 0;
    std::int64_t memory_bytes = 0;
    std::int64_t processes = 0;
    bool wants_a_core = false;  ///< Some thread is running, or waits for a core.
    bool waits_for_disk = false;
};

/// If the group has more than `most_processes`, it tells only that.
Usage usage_of_group(int group, std::int64_t most_processes);

/// A bound on this user's threads, which RLIMIT_NPROC counts, that is quick enough to take for every run.
std::int64_t threads_on_machine();

/// Whether the files in a folder take more than `bytes`. Each entry counts as at least a block.
bool holds_more_than(const os::Path& folder, std::int64_t bytes);

/// Measures the whole file system that holds the folder.
std::int64_t bytes_used_on(const char* folder);

// Signs that the machine, and not the program, decided how a run went. Each text gives the cause and the fix,
// and is empty if there is no such sign.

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
