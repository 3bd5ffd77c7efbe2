#pragma once

#include <chrono>
#include <optional>

#include "cli/terminal/console.hpp"

namespace mazewalk::cli {

/// A bar with the time left on standard error, if that is a terminal and there is more than one thing to do.
class ProgressBar {
public:
    ProgressBar(const Console& console, std::size_t total);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { erase(); }

    void show(std::size_t done);
    /// Call this before other text goes to the terminal.
    void erase();

private:
    using Clock = std::chrono::steady_clock;

    std::size_t total_;
    bool visible_;
    std::optional<Clock::time_point> drawn_at_;
    /// The pace is taken from the first thing done, since preparing may have taken longer than all the rest.
    std::size_t first_done_ = 0;
    Clock::time_point first_done_at_;
};

/// As in "about 3 min left".
std::string time_left_text(std::chrono::duration<double> left);

}  // namespace mazewalk::cli
