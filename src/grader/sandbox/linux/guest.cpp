#include "grader/sandbox/linux/guest.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>

#include "grader/sandbox/linux/confinement.hpp"
#include "grader/sandbox/linux/usage.hpp"
#include "grader/sandbox/linux/wire.hpp"
#include "support/format.hpp"

namespace mazewalk::sandbox {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds tick(20);
constexpr std::int64_t backstop_margin_ms = 1000;

/// Sets the limit, as far as the hard limit that we inherited allows.
bool set_limit(int resource, rlim_t value) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max = std::min(value, limit.rlim_max);
    return setrlimit(resource, &limit) == 0;
}

void stay_on_this_core() {
    cpu_set_t cores{};
    CPU_SET(sched_getcpu(), &cores);
    sched_setaffinity(0, sizeof cores, &cores);
}

/// Backstops for the limits that the supervisor enforces at each tick.
bool set_limits(const Limits& limits, std::int64_t other_threads) {
    constexpr int threads_per_process = 4;
    return set_limit(RLIMIT_CORE, 0) &&
           set_limit(RLIMIT_CPU, (limits.cpu_ms + 3 * backstop_margin_ms) / 1000) &&
           set_limit(RLIMIT_FSIZE, limits.disk_bytes) && set_limit(RLIMIT_NOFILE, 128) &&
           set_limit(RLIMIT_STACK, stack_bytes) && set_limit(RLIMIT_DATA, RLIM_INFINITY) &&
           set_limit(RLIMIT_NPROC, other_threads + threads_per_process * limits.processes) &&
           set_limit(RLIMIT_AS, limits.address_space_bytes > 0 ? limits.address_space_bytes : RLIM_INFINITY);
}

bool restore_signals() {
    sigset_t none;
    sigemptyset(&none);
    // One that the grader ignores, as under nohup or in a script's background, would stay ignored.
    for (const int signal : {SIGPIPE, SIGXFSZ, SIGINT, SIGQUIT, SIGHUP, SIGTERM})
        std::signal(signal, SIG_DFL);
    return sigprocmask(SIG_SETMASK, &none, nullptr) == 0;
}

class Guest {
public:
    Guest(const RunRequest& request, const Answerer& answerer, Surroundings& surroundings)
        : request_(request),
          limits_(request.limits),
          answerer_(answerer),
          surroundings_(surroundings),
          unsent_(request.input) {}

    RunResult run() {
        start();
        if (start_error_ == 0) watch();
        finish();
        if (start_error_ != 0) result_ = {.verdict = Verdict::not_started, .code = start_error_};
        if (result_.shortage.empty()) result_.shortage = shortage();
        return std::move(result_);
    }

private:
    [[noreturn]] void become_program(char* const* arguments, char* const* environment) {
        const char* folder =
            request_.folder.empty() ? surroundings_.scratch.c_str() : request_.folder.c_str();
        if (limits_.stays_on_one_core) stay_on_this_core();
        const bool ready = setpgid(0, 0) == 0 && dup2(input_.reading.number(), STDIN_FILENO) >= 0 &&
                           dup2(output_.writing.number(), STDOUT_FILENO) >= 0 &&
                           dup2(errors_.writing.number(), STDERR_FILENO) >= 0 && chdir(folder) == 0 &&
                           restore_signals() && (!surroundings_.fence || surroundings_.fence->install()) &&
                           set_limits(limits_, other_threads_) &&
                           (surroundings_.filter.install() || !surroundings_.filter_required);
        // Another thread of the grader may have forked while the program was being copied here.
        for (int tries = 0;
             ready && tries < 200 && execve(arguments[0], arguments, environment) != 0 && errno == ETXTBSY;
             ++tries)
            usleep(5000);
        start_error_ = errno;
        _exit(127);
    }

    void start() {
        const std::vector<char*> arguments = pointers_to(request_.arguments);
        const std::vector<char*> environment = pointers_to(request_.environment);
        // posix_spawn cannot set limits or a filter, and fork would copy our page tables for every run.
        // NOLINTBEGIN(clang-analyzer-security.insecureAPI.vfork, clang-analyzer-unix.Vfork)
        const pid_t child = vfork();
        if (child == 0) become_program(arguments.data(), environment.data());
        // NOLINTEND(clang-analyzer-security.insecureAPI.vfork, clang-analyzer-unix.Vfork)
        if (child < 0) throw os::system_error("cannot start a process");
        process_ = child;
        for (os::Descriptor* theirs : {&output_.writing, &errors_.writing}) theirs->close();
        // If the kernel dropped this folder from its cache, the fence's rule for it would be lost.
        if (surroundings_.fence)
            own_proc_folder_ = os::Descriptor(open(formatted("/proc/{}", child).c_str(), O_PATH | O_CLOEXEC));
        for (const os::Descriptor* ours : {&input_.writing, &output_.reading, &errors_.reading})
            fcntl(ours->number(), F_SETFL, O_NONBLOCK);
    }

    void watch() {
        for (Clock::time_point next_tick = Clock::now() + tick; !stopped_ && result_.shortage.empty();) {
            feed();
            std::array<pollfd, 5> waiting = {{{STDIN_FILENO, POLLIN, 0},
                                              {surroundings_.child_signals.number(), POLLIN, 0},
                                              {output_.reading.number(), POLLIN, 0},
                                              {errors_.reading.number(), POLLIN, 0},
                                              {unsent_.empty() ? -1 : input_.writing.number(), POLLOUT, 0}}};
            poll(waiting.data(), waiting.size(), static_cast<int>(tick.count()));
            if (waiting[0].revents != 0 || (waiting[1].revents != 0 && has_ended())) return;
            if (waiting[2].revents != 0) take_output();
            if (waiting[3].revents != 0) take_errors();
            if (Clock::now() < next_tick) continue;
            enforce_limits();
            next_tick = Clock::now() + tick;
        }
    }

    void feed() {
        if (!input_.writing) return;
        const ssize_t count =
            unsent_.empty() ? 0 : write(input_.writing.number(), unsent_.data(), unsent_.size());
        if (count > 0) unsent_.erase(0, count);
        if (unsent_.empty() && !answerer_) input_.writing.close();
    }

    std::string_view read_from(os::Descriptor& pipe) {
        const ssize_t count = pipe ? read(pipe.number(), buffer_.data(), buffer_.size()) : -1;
        if (count == 0) pipe.close();
        return {buffer_.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
    }

    bool take_output() {
        const std::string_view bytes = read_from(output_.reading);
        if (bytes.empty() || stopped_) return false;
        result_.output += bytes;
        if (std::ssize(result_.output) > limits_.output_bytes) stop(Verdict::output);
        if (!answerer_ || stopped_) return true;
        if (const std::optional<std::string> answer = answerer_(bytes))
            unsent_ += *answer;
        else
            stop(Verdict::exited);
        return true;
    }

    bool take_errors() {
        const std::string_view bytes = read_from(errors_.reading);
        result_.errors += bytes;
        if (const std::int64_t excess = std::ssize(result_.errors) - limits_.kept_error_bytes; excess > 0)
            result_.errors.erase(limits_.kept_error_bytes / 2, excess);
        return !bytes.empty();
    }

    /// It stays a zombie for now, which keeps its group's number from being given away.
    bool has_ended() {
        [[maybe_unused]] const ssize_t drained =
            read(surroundings_.child_signals.number(), buffer_.data(), buffer_.size());
        siginfo_t info{};
        return waitid(P_PID, process_, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid != 0;
    }

    /// Whether it may be asleep only because we have not yet read its output or written its input.
    bool may_wait_for_us() const {
        std::array<pollfd, 3> pipes = {{{output_.reading.number(), POLLIN, 0},
                                        {errors_.reading.number(), POLLIN, 0},
                                        {unsent_.empty() ? -1 : input_.writing.number(), POLLOUT, 0}}};
        return poll(pipes.data(), pipes.size(), 0) > 0;
    }

    /// Books the last tick as waiting for a core, as sleep, or as neither.
    void account_for(const Usage& usage) {
        const bool has_worked = usage.cpu_ms != std::exchange(last_cpu_ms_, usage.cpu_ms);
        (usage.wants_a_core && !has_worked ? starved_ms_ : clock_ms_) += tick.count();
        if (!usage.wants_a_core && !usage.waits_for_disk && !has_worked && !may_wait_for_us())
            idle_ms_ += tick.count();
    }

    void enforce_limits() {
        const std::int64_t most_clock_ms = 60 * limits_.cpu_ms;
        constexpr std::int64_t least_starved_ms = 60'000;
        if (!earlier_memory_kills_) earlier_memory_kills_ = out_of_memory_kills();
        const Usage usage = usage_of_group(process_, limits_.processes);
        account_for(usage);
        const bool out_of_time = usage.cpu_ms >= limits_.cpu_ms;
        // On a slow machine, taking memory without end can use up the time first.
        const std::int64_t memory_allowed = out_of_time ? limits_.memory_bytes / 2 : limits_.memory_bytes;
        if (usage.processes > limits_.processes)
            stop(Verdict::processes);
        else if (usage.memory_bytes > memory_allowed)
            stop(Verdict::memory);
        else if (holds_more_than(surroundings_.scratch, limits_.disk_bytes) ||
                 (surroundings_.has_private_tmp && bytes_used_on(private_tmp) > limits_.disk_bytes))
            stop(Verdict::disk);
        else if (out_of_time)
            stop(Verdict::cpu_time);
        else if (idle_ms_ >= limits_.idle_ms || clock_ms_ > most_clock_ms)
            stop(Verdict::idle_time);
        else if (starved_ms_ > std::max(most_clock_ms, least_starved_ms))
            result_.shortage = shortage_of_cores;
    }

    std::string shortage() const {
        // A program that fills the disk by itself has its own verdict.
        if (std::string disk =
                result_.verdict == Verdict::disk ? "" : shortage_of_disk(surroundings_.scratch);
            !disk.empty())
            return disk;
        if (!has_failed_) return "";
        if (start_error_ == ENOMEM || start_error_ == EAGAIN ||
            (earlier_memory_kills_ && earlier_memory_kills_ != out_of_memory_kills()))
            return shortage_of_memory;
        return shortage_by_inherited_limit(limits_);
    }

    void stop(Verdict verdict) {
        stopped_ = true;
        result_.verdict = verdict;
    }

    void finish() {
        kill(-process_, SIGKILL);
        int status = 0;
        rusage usage{};
        wait4(process_, &status, 0, &usage);
        for (const timeval& time : {usage.ru_utime, usage.ru_stime})
            result_.cpu_ms += time.tv_sec * 1000 + time.tv_usec / 1000;
        // The supervisor adopts orphans, so this waits for every descendant.
        while (waitpid(-1, nullptr, __WALL) > 0) ++result_.left_behind;
        while (take_output() || take_errors()) {
        }
        int unread = 0;
        ioctl(input_.reading.number(), FIONREAD, &unread);
        result_.ignored_input = unread > 0 && unread + unsent_.size() == request_.input.size();
        if (stopped_) return;
        result_.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
        if (result_.left_behind > limits_.processes)
            stop(Verdict::processes);
        else if (usage.ru_maxrss * 1024 > limits_.memory_bytes)
            stop(Verdict::memory);
        // The backstop may have ended a child, as it does under a compiler's driver, which then just fails.
        else if (status != 0 && result_.cpu_ms > limits_.cpu_ms + backstop_margin_ms)
            stop(Verdict::cpu_time);
        else if (status != 0)
            fail(status);
    }

    void fail(int status) {
        has_failed_ = true;
        if (WIFSIGNALED(status)) stop(result_.code == SIGXFSZ ? Verdict::disk : Verdict::crashed);
    }

    const RunRequest& request_;
    const Limits& limits_;
    const Answerer& answerer_;
    Surroundings& surroundings_;
    std::int64_t other_threads_ = surroundings_.shares_user ? threads_on_machine() : 0;
    Pipe input_, output_, errors_;
    os::Descriptor own_proc_folder_;
    std::string unsent_;
    std::array<char, 32 << 10> buffer_;
    pid_t process_ = 0;
    volatile int start_error_ = 0;  ///< Written by the child, which shares our memory until exec.
    std::int64_t idle_ms_ = 0;
    std::int64_t last_cpu_ms_ = 0;
    std::int64_t clock_ms_ = 0;    ///< `starved_ms_` is not counted.
    std::int64_t starved_ms_ = 0;  ///< Spent waiting for a core.
    /// The count at the run's first tick. A run that ends sooner is too small to be the kernel's choice.
    std::optional<std::int64_t> earlier_memory_kills_;
    bool stopped_ = false;
    bool has_failed_ = false;  ///< It ended badly, and not by our hand.
    RunResult result_;
};

}  // namespace

RunResult run_guest(const RunRequest& request, const Answerer& answerer, Surroundings& surroundings) {
    return Guest(request, answerer, surroundings).run();
}

}  // namespace mazewalk::sandbox
