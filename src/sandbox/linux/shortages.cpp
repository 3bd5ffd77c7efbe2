#include "sandbox/linux/shortages.hpp"

#include <sys/resource.h>
#include <sys/statvfs.h>

#include <array>

#include "os/scratch.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk::sandbox {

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
