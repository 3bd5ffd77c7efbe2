#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>

#include "grader/sandbox/linux/confinement.hpp"
#include "support/os/descriptor.hpp"

namespace mazewalk::sandbox {
namespace {

// The system's headers may be older than its kernel, and lack these.
constexpr __u64 refer_access = 1U << 13;
constexpr __u64 signal_scope = 1U << 1;
struct Handled {
    __u64 files = 0, network = 0, scopes = 0;
};

// Landlock's first version covers these, and seccomp refuses the calls that it does not cover.
constexpr __u64 first_access = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1;
constexpr __u64 file_access =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE;
constexpr __u64 read_access =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;

/// Negative where the kernel has no Landlock.
long version() {
    return syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

/// Each set of rules forbids moving a file to another folder unless it grants this, which version 1 cannot.
__u64 moving_access() {
    return version() >= 2 ? refer_access : 0;
}

os::Descriptor new_rules(const Handled& handled) {
    return os::Descriptor(
        static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)));
}

os::Descriptor handle_of(const char* path) {
    return os::Descriptor(open(path, O_PATH | O_CLOEXEC));
}

void allow(const os::Descriptor& rules, const os::Descriptor& target, __u64 access) {
    struct stat status {};
    if (!target || fstat(target.number(), &status) != 0) return;
    const landlock_path_beneath_attr rule = {S_ISDIR(status.st_mode) ? access : access & file_access,
                                             target.number()};
    syscall(SYS_landlock_add_rule, rules.number(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
}

void allow(const os::Descriptor& rules, const std::string& path, __u64 access) {
    allow(rules, handle_of(path.c_str()), access);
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
    const __u64 all_access = first_access | moving_access();
    const os::Descriptor rules = new_rules({.files = all_access});
    if (!rules) return false;
    for (const std::string& path : system_paths()) allow_reading_around(rules, path, hidden);
    for (const std::string& path : device_paths()) allow(rules, path, file_access);
    allow(rules, "/proc", read_access);  // For watching runs.
    allow(rules, workspace, read_access);
    allow(rules, scratch, all_access);
    return syscall(SYS_landlock_restrict_self, rules.number(), 0) == 0;
}

bool has_landlock() {
    return version() >= 1;
}

bool fence_holds_signals() {
    return version() >= 6;
}

RunFence::RunFence(const std::string& workspace) {
    const std::vector<std::string> others = {workspace,       "/proc/cpuinfo", "/proc/meminfo",
                                             "/proc/loadavg", "/proc/stat",    "/proc/sys"};
    for (const std::vector<std::string>& paths : {system_paths(), device_paths(), others})
        for (const std::string& path : paths) readable_.push_back(handle_of(path.c_str()));
}

bool RunFence::install() const {
    const __u64 access = LANDLOCK_ACCESS_FS_READ_FILE | moving_access();
    const os::Descriptor rules =
        new_rules({.files = access, .scopes = fence_holds_signals() ? signal_scope : 0});
    for (const os::Descriptor& target : readable_) allow(rules, target, access);
    allow(rules, handle_of("/proc/self"), access);
    return syscall(SYS_landlock_restrict_self, rules.number(), 0) == 0;
}

}  // namespace mazewalk::sandbox
