#include "sandbox/linux/guest.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>

#include "sandbox/linux/usage.hpp"
#include "sandbox/linux/visible_paths.hpp"
#include "sandbox/linux/wire.hpp"

namespace mazewalk::sandbox {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds tick(20);
constexpr std::size_t kept_error_bytes = 32 << 10;

bool set_limit(int resource, std::int64_t value) {
    const rlimit limit = {static_cast<rlim_t>(value), static_cast<rlim_t>(value)};
    return setrlimit(resource, &limit) == 0 || errno == EPERM;  // EPERM: the limit is lower already.
}

void stay_on_this_core() {
    cpu_set_t cores{};
    CPU_SET(sched_getcpu(), &cores);
    sched_setaffinity(0, sizeof cores, &cores);
}

/// Backstops for the limits that the supervisor enforces at each tick.
bool set_limits(const Limits& limits, std::int64_t other_threads) {
    constexpr int threads_per_process = 4;
    return set_limit(RLIMIT_CORE, 0) && set_limit(RLIMIT_CPU, limits.cpu_ms / 1000 + 2) &&
           set_limit(RLIMIT_FSIZE, limits.disk_bytes) && set_limit(RLIMIT_NOFILE, 128) &&
           set_limit(RLIMIT_STACK, 8 * mebibyte) &&
           set_limit(RLIMIT_NPROC, other_threads + threads_per_process * limits.processes) &&
           (limits.address_space_bytes == 0 || set_limit(RLIMIT_AS, limits.address_space_bytes));
}

bool restore_signals() {
    sigset_t none;
    sigemptyset(&none);
    for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_DFL);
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
        if (start_error_ != 0) return {.verdict = Verdict::not_started, .code = start_error_};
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
                           restore_signals() && set_limits(limits_, other_threads_) &&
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
        for (os::Descriptor* theirs : {&input_.reading, &output_.writing, &errors_.writing}) theirs->close();
        for (const os::Descriptor* ours : {&input_.writing, &output_.reading, &errors_.reading})
            fcntl(ours->number(), F_SETFL, O_NONBLOCK);
    }

    void watch() {
        for (Clock::time_point next_tick = Clock::now() + tick; !stopped_;) {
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
        if (count < 0 && errno != EAGAIN) unsent_.clear();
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
        result_.errors += bytes.substr(0, kept_error_bytes - result_.errors.size());
        return !bytes.empty();
    }

    /// It stays a zombie for now, which keeps its group's number from being given away.
    bool has_ended() {
        [[maybe_unused]] const ssize_t drained =
            read(surroundings_.child_signals.number(), buffer_.data(), buffer_.size());
        siginfo_t info{};
        return waitid(P_PID, process_, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid != 0;
    }

    void enforce_limits() {
        constexpr int wall_time_factor = 60;
        const Usage usage = usage_of_group(process_, limits_.processes);
        if (!usage.runnable && usage.cpu_ms == last_cpu_ms_) idle_ms_ += tick.count();
        last_cpu_ms_ = usage.cpu_ms;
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
        else if (idle_ms_ >= limits_.idle_ms || ++ticks_ * tick.count() > wall_time_factor * limits_.cpu_ms)
            stop(Verdict::idle_time);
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
        if (stopped_) return;
        result_.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
        if (result_.left_behind > limits_.processes)
            stop(Verdict::processes);
        else if (usage.ru_maxrss * 1024 > limits_.memory_bytes)
            stop(Verdict::memory);
        else if (WIFSIGNALED(status))
            stop(result_.code == SIGXFSZ   ? Verdict::disk
                 : result_.code == SIGXCPU ? Verdict::cpu_time
                                           : Verdict::crashed);
    }

    const RunRequest& request_;
    const Limits& limits_;
    const Answerer& answerer_;
    Surroundings& surroundings_;
    std::int64_t other_threads_ = surroundings_.shares_user ? threads_on_machine() : 0;
    Pipe input_, output_, errors_;
    std::string unsent_;
    std::array<char, 32 << 10> buffer_;
    pid_t process_ = 0;
    volatile int start_error_ = 0;  ///< Written by the child, which shares our memory until exec.
    std::int64_t idle_ms_ = 0;
    std::int64_t last_cpu_ms_ = 0;
    std::int64_t ticks_ = 0;
    bool stopped_ = false;
    RunResult result_;
};

}  // namespace

RunResult run_guest(const RunRequest& request, const Answerer& answerer, Surroundings& surroundings) {
    return Guest(request, answerer, surroundings).run();
}

}  // namespace mazewalk::sandbox
