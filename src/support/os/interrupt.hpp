#pragma once

#include <csignal>

namespace mazewalk::os {

/// Keeps Ctrl-C, SIGTERM and SIGHUP waiting while it lives, for a short write that must not be cut off.
class InterruptsHeld {
public:
    InterruptsHeld();
    InterruptsHeld(const InterruptsHeld&) = delete;
    InterruptsHeld& operator=(const InterruptsHeld&) = delete;
    ~InterruptsHeld();

private:
    sigset_t before_{};
};

/// Thrown after Ctrl-C, SIGTERM or SIGHUP, so that destructors clean up.
struct Interrupted {};

/// From now on those signals only take note. Call it before making anything that must be removed.
void catch_interrupts();
/// A forked process calls this, since its signals must not wake its parent.
void catch_own_interrupts();
void throw_if_interrupted();
/// Readable once a signal has come; for poll().
int interrupt_descriptor();
/// Ends the process by the signal that came, as the shell expects.
[[noreturn]] void die_of_interrupt();

}  // namespace mazewalk::os
