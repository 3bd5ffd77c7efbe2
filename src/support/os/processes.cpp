#include "support/os/processes.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <list>
#include <map>
#include <vector>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "support/os/descriptor.hpp"
#include "support/os/interrupt.hpp"
#include "support/words32.hpp"

namespace mazewalk::os {
namespace {

using Work = std::function<void(const Save&)>;

/// What a process writes: this, the length of a text, and the text.
enum class Record : std::uint8_t { saved, error, bug };

[[noreturn]] void work_and_exit(const Work& work, int pipe) {
    const auto send = [=](Record record, std::string_view text) {
        std::string head;
        put_word(head, static_cast<std::size_t>(record));
        put_word(head, text.size());
        write_all(pipe, head.append(text));
    };
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
    try {
        catch_own_interrupts();
        work([&](std::string_view result) {
            send(Record::saved, result);
            const itimerval time_left = {.it_value = {.tv_sec = 300}};
            setitimer(ITIMER_PROF, &time_left, nullptr);
        });
    } catch (const Interrupted&) {
        send(Record::error, "a marking process was told to stop; run it again");
    } catch (const std::bad_alloc&) {
        send(Record::error, "out of memory; free some, or lower --jobs");
    } catch (const std::runtime_error& error) {
        send(Record::error, error.what());
    } catch (const std::exception& error) {
        send(Record::bug, error.what());
    }
    // The parent's objects, such as its unfinished files, are not ours to destroy.
    _exit(0);
}

class Process {
public:
    Process(std::size_t own_job, const Work& work) : job(own_job) {
        std::array<int, 2> ends{};
        if (pipe(ends.data()) != 0) throw system_error("cannot make a pipe");
        for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
        pipe_ = Descriptor(ends[0]);
        const Descriptor writing(ends[1]);
        id_ = fork();
        if (id_ < 0) throw system_error("cannot start a marking process");
        if (id_ == 0) work_and_exit(work, writing.number());
    }
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() {
        if (id_ <= 0) return;
        kill(id_, SIGTERM);
        // It may be waiting for room in the pipe.
        std::array<char, 4096> rest{};
        for (ssize_t count = 1; count > 0 || (count < 0 && errno == EINTR);)
            count = read(pipe_.number(), rest.data(), rest.size());
        wait_for_end();
    }

    const std::size_t job;

    int descriptor() const { return pipe_.number(); }

    /// False once it has written all that it will.
    bool read_more() {
        std::array<char, 64 << 10> buffer;
        const std::size_t count = read_some(pipe_.number(), buffer, "a process's pipe");
        written_.append(buffer.data(), count);
        return count > 0;
    }

    JobOutcome outcome() {
        JobOutcome outcome;
        for (std::string_view rest = written_; !rest.empty();) {
            const auto record = static_cast<Record>(take_word(rest).value_or(0));
            const std::size_t length = take_word(rest).value_or(UINT32_MAX);
            if (length > rest.size()) break;
            (record == Record::saved ? outcome.saved.emplace() : outcome.failure) = rest.substr(0, length);
            outcome.is_a_bug = record == Record::bug;
            rest.remove_prefix(length);
        }
        const int status = wait_for_end();
        if (status == 0) return outcome;
        const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : SIGABRT;
        outcome.is_a_bug = signal != SIGKILL;
        outcome.failure = outcome.is_a_bug ? strsignal(signal)
                                           : "a marking process was killed, perhaps for lack of memory; free "
                                             "some, or lower --jobs";
        return outcome;
    }

private:
    int wait_for_end() {
        int status = 0;
        while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
        }
        id_ = 0;
        return status;
    }

    pid_t id_ = 0;
    Descriptor pipe_;
    std::string written_;
};

}  // namespace

void run_in_processes(std::size_t count, int at_once,
                      const std::function<void(std::size_t job, const Save&)>& work,
                      const std::function<void(std::size_t job, JobOutcome)>& take) {
    std::list<Process> processes;
    std::map<std::size_t, JobOutcome> ended;
    for (std::size_t started = 0, taken = 0; taken < count;) {
        for (; started < count && std::ssize(processes) < at_once; ++started)
            processes.emplace_back(started, [&](const Save& save) { work(started, save); });
        std::vector<pollfd> pipes;
        for (const Process& process : processes) pipes.push_back({process.descriptor(), POLLIN, 0});
        pipes.push_back({interrupt_descriptor(), POLLIN, 0});
        poll(pipes.data(), pipes.size(), -1);
        throw_if_interrupted();

        auto pipe = pipes.begin();
        processes.remove_if([&](Process& process) {
            if ((pipe++)->revents == 0 || process.read_more()) return false;
            ended.emplace(process.job, process.outcome());
            return true;
        });
        for (; ended.contains(taken); ++taken) take(taken, std::move(ended.extract(taken).mapped()));
    }
}

}  // namespace mazewalk::os
