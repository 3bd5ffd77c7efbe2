#pragma once

#include <cstdint>

#include "os/files.hpp"

namespace mazewalk::sandbox {

/// What a process group is using, as /proc shows it.
struct Usage {
    std::int64_t cpu_ms = 0;
    std::int64_t memory_bytes = 0;
    std::int64_t processes = 0;
    bool wants_a_core = false;  ///< Some thread is running, or waits for a core.
    bool waits_for_disk = false;
};

/// Of a group with more than `most_processes`, it tells only that.
Usage usage_of_group(int group, std::int64_t most_processes);

/// A bound on this user's threads, which RLIMIT_NPROC counts, that is quick enough to take for every run.
std::int64_t threads_on_machine();

/// Whether the files in a folder take more than `bytes`. Each entry counts as at least a block.
bool holds_more_than(const os::Path& folder, std::int64_t bytes);

/// On the whole file system that holds the folder.
std::int64_t bytes_used_on(const char* folder);

}  // namespace mazewalk::sandbox
