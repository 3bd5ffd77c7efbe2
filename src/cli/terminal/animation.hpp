#pragma once

#include <chrono>
#include <functional>

#include "cli/terminal/console.hpp"

namespace mazewalk::cli {

struct Frame {
    std::string heading;
    std::string map;
    /// The line and character of the map that the walker is at, if it shows that.
    std::optional<std::pair<int, int>> focus;
};

/// Calls its argument with each frame in turn.
using Frames = std::function<void(const std::function<void(const Frame&)>&)>;

/// Plays the frames on the terminal's second screen, and leaves it as it was, also after Ctrl-C.
void animate(const Frames& frames, std::chrono::milliseconds delay, Console& console);

}  // namespace mazewalk::cli
