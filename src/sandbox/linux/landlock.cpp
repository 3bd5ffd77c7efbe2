#include "sandbox/linux/landlock.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>

#include "os/descriptor.hpp"
#include "sandbox/linux/visible_paths.hpp"

namespace mazewalk::sandbox {
namespace {

// Landlock's first version is enough: seccomp refuses the calls that it does not cover.
constexpr __u64 all_access = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1;
constexpr __u64 file_access =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE;
constexpr __u64 read_access =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;

void allow(const os::Descriptor& rules, const std::string& path, __u64 access) {
    const os::Descriptor target(open(path.c_str(), O_PATH | O_CLOEXEC));
    struct stat status {};
    if (!target || fstat(target.number(), &status) != 0) return;
    const landlock_path_beneath_attr rule = {S_ISDIR(status.st_mode) ? access : access & file_access,
                                             target.number()};
    syscall(SYS_landlock_add_rule, rules.number(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
}

/// Landlock can only allow, so a folder that holds something hidden is allowed entry by entry.
void allow_reading_around(const os::Descriptor& rules, const std::string& top,
                          const std::vector<std::string>& hidden) {
    std::error_code ignored;
    for (std::vector<std::string> pending = {top}; !pending.empty();) {
        const std::string path = std::move(pending.back());
        pending.pop_back();
        if (std::ranges::count(hidden, path) > 0) continue;
        const bool holds_hidden =
            std::ranges::any_of(hidden, [&](const std::string& one) { return is_within(one, path); });
        allow(rules, path, holds_hidden ? LANDLOCK_ACCESS_FS_READ_DIR : read_access);
        if (!holds_hidden) continue;
        for (const auto& entry : std::filesystem::directory_iterator(path, ignored))
            if (!entry.is_symlink(ignored)) pending.push_back(entry.path());
    }
}

}  // namespace

bool restrict_files(const std::string& workspace, const std::string& scratch,
                    const std::vector<std::string>& hidden) {
    const landlock_ruleset_attr handled = {all_access};
    const os::Descriptor rules(
        static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)));
    if (!rules) return false;
    for (const std::string& path : system_paths()) allow_reading_around(rules, path, hidden);
    for (const std::string& path : device_paths()) allow(rules, path, file_access);
    allow(rules, "/proc",
          read_access);  // For watching runs. Landlock hides other processes' memory and files.
    allow(rules, workspace, read_access);
    allow(rules, scratch, all_access);
    return syscall(SYS_landlock_restrict_self, rules.number(), 0) == 0;
}

}  // namespace mazewalk::sandbox
