#include <fcntl.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <memory>

#include "grader/sandbox/linux/confinement.hpp"
#include "grader/sandbox/linux/wire.hpp"
#include "support/text.hpp"

namespace mazewalk::sandbox {
namespace {

constexpr std::string_view always_allowed =
    "read write readv writev pread64 pwrite64 preadv pwritev lseek close close_range dup dup2 dup3 pipe "
    "pipe2 sendfile "
    "stat fstat lstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat "
    "getdents getdents64 "
    "getcwd chdir fchdir mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 ftruncate fsync "
    "fdatasync fadvise64 "
    "umask creat mmap munmap mremap mprotect madvise msync mincore brk membarrier futex set_robust_list "
    "get_robust_list "
    "set_tid_address rseq arch_prctl prctl personality seccomp fork vfork execve exit exit_group wait4 "
    "waitid setpgid kill tkill tgkill "
    "rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait rt_sigpending sigaltstack "
    "signalfd4 pause alarm "
    "setitimer getitimer restart_syscall nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday "
    "time times poll ppoll "
    "select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2 timerfd_create "
    "timerfd_settime "
    "getpid getppid gettid getuid geteuid getgid getegid getresuid getresgid getgroups getpgrp getpgid "
    "getsid capget getrlimit "
    "setrlimit getrusage getpriority getcpu getrandom uname sysinfo sched_yield sched_getaffinity "
    "sched_getparam sched_getscheduler flock sendto recvfrom shutdown getsockname getsockopt "
    "landlock_create_ruleset landlock_add_rule landlock_restrict_self";

// A student's run gets this error from a call that otherwise gives EINVAL.
constexpr int marked_priority_class = 0x6D617A65;
constexpr int marked_error = EDOM;

using Filter = std::unique_ptr<void, decltype(&seccomp_release)>;

/// Names that this architecture lacks are passed over.
void add_rule(const Filter& filter, std::uint32_t action, std::string_view name,
              std::optional<scmp_arg_cmp> condition = std::nullopt) {
    const int call = seccomp_syscall_resolve_name(std::string(name).c_str());
    if (call >= 0 && seccomp_rule_add_array(filter.get(), action, call, condition ? 1 : 0,
                                            condition ? &*condition : nullptr) != 0)
        throw Error("cannot build the seccomp filter");
}

scmp_arg_cmp masked(unsigned argument, scmp_datum_t mask, scmp_datum_t value) {
    return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

scmp_arg_cmp int_equals(unsigned argument, scmp_datum_t value) {
    return masked(argument, 0xFFFFFFFF, value);
}

}  // namespace

bool restrict_system_calls() {
    // ENOSYS makes the C library fall back on older calls, as from clone3 to clone.
    const Filter filter(seccomp_init(SCMP_ACT_ERRNO(ENOSYS)), seccomp_release);
    if (!filter) return false;
    const auto allow = [&](std::string_view name, std::optional<scmp_arg_cmp> condition) {
        add_rule(filter, SCMP_ACT_ALLOW, name, condition);
    };
    for (const std::string_view name : split_words(always_allowed)) allow(name, std::nullopt);

    // Truncating while opening only to read would slip past Landlock.
    for (const auto& [name, flags] : {std::pair("open", 1U), std::pair("openat", 2U)}) {
        allow(name, masked(flags, O_TRUNC, 0));
        for (const int mode : {O_WRONLY, O_RDWR})
            allow(name, masked(flags, O_TRUNC | O_ACCMODE, O_TRUNC | mode));
    }
    // The other commands of these two can aim signals at any process, or change a file's attributes.
    for (const int command : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL})
        allow("fcntl", int_equals(1, command));
    for (const int command : {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX})
        allow("ioctl", int_equals(1, command));
    // Runtimes such as the JVM talk to themselves. A pair of streams can reach no one else.
    constexpr int socket_type_mask = 0xF;
    allow("socketpair", masked(1, socket_type_mask, SOCK_STREAM));
    for (const char* name : {"prlimit64", "sched_setaffinity"}) allow(name, int_equals(0, 0));
    allow("clone", masked(0,
                          CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET | CLONE_NEWIPC |
                              CLONE_NEWUTS | CLONE_NEWCGROUP,
                          0));
    return seccomp_load(filter.get()) == 0;
}

RunFilter::RunFilter(bool marks, bool filters_signals) {
    // The filter is compiled once, around a stand-in for the run's process id.
    constexpr std::uint32_t stand_in = 0x7EADBEEF;
    const Filter filter(seccomp_init(SCMP_ACT_ALLOW), seccomp_release);
    add_rule(filter, SCMP_ACT_ERRNO(EPERM), "setpgid");
    // A filter cannot tell a forked process's own id from a stranger's. A refusal would let it run on after
    // raise() or abort(), so it is ended.
    for (const char* name : {"kill", "tkill", "tgkill"})
        if (filters_signals)
            add_rule(filter, SCMP_ACT_KILL_PROCESS, name, scmp_arg_cmp{0, SCMP_CMP_NE, stand_in, 0});
    if (marks)
        add_rule(filter, SCMP_ACT_ERRNO(marked_error), "getpriority", int_equals(0, marked_priority_class));

    const Pipe pipe;
    if (seccomp_export_bpf(filter.get(), pipe.writing.number()) != 0)
        throw Error("cannot build the seccomp filter");
    program_.resize(256);
    const std::span<char> bytes(reinterpret_cast<char*>(program_.data()),
                                program_.size() * sizeof(sock_filter));
    program_.resize(os::read_some(pipe.reading.number(), bytes, "the seccomp filter") / sizeof(sock_filter));
    for (std::size_t i = 0; i < program_.size(); ++i)
        if (program_[i].k == stand_in) pid_slots_.push_back(i);
}

bool RunFilter::marks_this_process() {
    return syscall(SYS_getpriority, marked_priority_class, 0) < 0 && errno == marked_error;
}

bool RunFilter::install() {
    for (const std::size_t slot : pid_slots_)
        program_[slot].k = static_cast<std::uint32_t>(syscall(SYS_getpid));
    const sock_fprog program = {static_cast<unsigned short>(program_.size()), program_.data()};
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

}  // namespace mazewalk::sandbox
