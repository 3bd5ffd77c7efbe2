#include "grader/sandbox/linux/usage.hpp"

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <array>

#include "support/format.hpp"
#include "support/os/scratch.hpp"
#include "support/text.hpp"

namespace mazewalk::sandbox {
namespace {

namespace fs = std::filesystem;

/// The fields of /proc/PID/stat, counted from the one after the name.
enum Field : std::uint8_t { group_id = 2, user_ticks = 11, resident_pages = 21 };

/// Stops at one more than `most`.
std::vector<pid_t> members_of(int group, std::int64_t most) {
    std::vector<pid_t> members;
    std::error_code ignored;
    for (fs::directory_iterator entry("/proc", ignored), end; entry != end && std::ssize(members) <= most;
         entry.increment(ignored)) {
        const auto process = static_cast<pid_t>(parse_integer(entry->path().filename().native()).value_or(0));
        if (process > 0 && getpgid(process) == group) members.push_back(process);
    }
    return members;
}

/// A process's own state is only that of its first thread, which in a JVM sleeps while the others work.
void add_states_of_threads(pid_t process, Usage& usage) {
    std::error_code ignored;
    for (fs::directory_iterator thread(formatted("/proc/{}/task", process), ignored), end;
         thread != end && !usage.wants_a_core; thread.increment(ignored)) {
        const std::string text = os::file_start(thread->path() / "stat", 100);
        const std::string_view state = trim(std::string_view(text).substr(text.rfind(')') + 1));
        usage.wants_a_core = state.starts_with('R');
        usage.waits_for_disk = usage.waits_for_disk || state.starts_with('D');
    }
}

}  // namespace

Usage usage_of_group(int group, std::int64_t most_processes) {
    const std::vector<pid_t> members = members_of(group, most_processes);
    // Beside a fork bomb we get little of the processor, and must not spend it on measuring.
    if (std::ssize(members) > most_processes) return {.processes = std::ssize(members)};
    Usage usage;
    for (const pid_t process : members) {
        const std::string text = os::file_start(formatted("/proc/{}/stat", process), 600);
        const std::vector<std::string_view> fields =
            split_words(std::string_view(text).substr(text.rfind(')') + 1));
        const auto number = [&](int index) { return parse_integer(fields[index]).value_or(0); };
        if (fields.size() <= resident_pages || number(group_id) != group) continue;
        // User and system time, its own and that of the children that it waited for.
        for (int i = 0; i < 4; ++i) usage.cpu_ms += number(user_ticks + i) * 1000 / sysconf(_SC_CLK_TCK);
        usage.memory_bytes += number(resident_pages) * sysconf(_SC_PAGESIZE);
        add_states_of_threads(process, usage);
        ++usage.processes;
    }
    return usage;
}

std::int64_t threads_on_machine() {
    const std::string load = os::file_start("/proc/loadavg", 100);
    const std::vector<std::string_view> fields = split_words(load, " /");
    return fields.size() > 4 ? parse_integer(fields[4]).value_or(0) : 0;
}

bool holds_more_than(const os::Path& folder, std::int64_t bytes) {
    constexpr std::int64_t least_entry_bytes = 16 << 10;
    std::error_code ignored;
    for (fs::recursive_directory_iterator
             entry(folder, fs::directory_options::skip_permission_denied, ignored),
         end;
         entry != end; entry.increment(ignored)) {
        struct stat status {};
        lstat(entry->path().c_str(), &status);
        bytes -= std::max<std::int64_t>(status.st_size, least_entry_bytes);
        if (bytes < 0) return true;
    }
    return false;
}

std::int64_t bytes_used_on(const char* folder) {
    struct statfs space {};
    if (statfs(folder, &space) != 0) return 0;
    const auto blocks_and_files = space.f_blocks - space.f_bfree + space.f_files - space.f_ffree;
    return static_cast<std::int64_t>(blocks_and_files) * space.f_bsize;
}

std::int64_t out_of_memory_kills() {
    const std::string text = os::file_start("/proc/vmstat", 16 << 10);
    const std::size_t at = text.find("\noom_kill ");
    const std::string line = at == std::string::npos ? "" : text.substr(at, 40);
    const std::vector<std::string_view> words = split_words(line);
    return words.size() > 1 ? parse_integer(words[1]).value_or(0) : 0;
}

std::string shortage_by_inherited_limit(const Limits& limits) {
    struct Need {
        int resource;
        char ulimit_flag;
        std::int64_t least;
    };
    // Libraries and reserved memory take addresses too.
    const std::int64_t addresses = 2 * limits.memory_bytes;
    const std::array<Need, 5> needs = {{{RLIMIT_AS, 'v', addresses},
                                        {RLIMIT_DATA, 'd', addresses},
                                        {RLIMIT_STACK, 's', stack_bytes},
                                        {RLIMIT_FSIZE, 'f', limits.disk_bytes},
                                        {RLIMIT_CPU, 't', (limits.cpu_ms + 999) / 1000}}};
    for (const auto& [resource, ulimit_flag, least] : needs)
        if (rlimit limit{}; getrlimit(resource, &limit) == 0 && limit.rlim_max < static_cast<rlim_t>(least))
            return formatted(
                "a program or its compiler failed, and 'ulimit -{}' leaves it too little to tell whose fault "
                "that is; raise or remove that limit",
                ulimit_flag);
    return "";
}

std::string shortage_of_disk(const os::Path& scratch) {
    constexpr std::uint64_t least_bytes = 16 * mebibyte;
    constexpr std::uint64_t least_files = 16;
    struct statvfs space {};
    const bool is_full = statvfs(scratch.c_str(), &space) == 0 &&
                         ((space.f_blocks > 0 && space.f_bavail * space.f_frsize < least_bytes) ||
                          (space.f_files > 0 && space.f_favail < least_files));
    return is_full ? os::DiskFull().what() : "";
}

}  // namespace mazewalk::sandbox
