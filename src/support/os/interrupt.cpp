#include "support/os/interrupt.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>

#include "support/os/descriptor.hpp"

namespace mazewalk::os {
namespace {

constexpr std::array interrupts = {SIGINT, SIGTERM, SIGHUP};

// A signal handler can reach only globals.
std::atomic<int> received = 0;
std::array<int, 2> wake_pipe = {-1, -1};

void take_note(int signal) {
    if (received.exchange(signal) == 0) [[maybe_unused]]
        const ssize_t written = write(wake_pipe[1], "!", 1);
}

}  // namespace

InterruptsHeld::InterruptsHeld() {
    sigset_t held;
    sigemptyset(&held);
    for (const int signal : interrupts) sigaddset(&held, signal);
    sigprocmask(SIG_BLOCK, &held, &before_);
}

InterruptsHeld::~InterruptsHeld() {
    sigprocmask(SIG_SETMASK, &before_, nullptr);
}

void catch_interrupts() {
    if (wake_pipe[0] >= 0) return;
    if (pipe(wake_pipe.data()) != 0) throw system_error("cannot make a pipe");
    for (const int end : wake_pipe) fcntl(end, F_SETFD, FD_CLOEXEC);
    struct sigaction action {};
    action.sa_handler = take_note;
    for (const int signal : interrupts) {
        struct sigaction before {};
        sigaction(signal, &action, &before);
        if (signal == SIGHUP && before.sa_handler == SIG_IGN)
            sigaction(signal, &before, nullptr);  // Under nohup.
    }
}

void catch_own_interrupts() {
    for (int& end : wake_pipe) close(std::exchange(end, -1));
    catch_interrupts();
}

void throw_if_interrupted() {
    if (received != 0) throw Interrupted{};
}

int interrupt_descriptor() {
    return wake_pipe[0];
}

void die_of_interrupt() {
    std::signal(received, SIG_DFL);
    std::raise(received);
    _exit(128 + received);
}

}  // namespace mazewalk::os
