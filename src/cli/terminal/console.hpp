#pragma once

#include <string>
#include <string_view>

#include "support/os/descriptor.hpp"
#include "support/sink.hpp"

namespace mazewalk::cli {

/// The standard output and error streams.
class Console {
public:
    Console();

    /// Standard output. It throws Error when it cannot be written.
    Sink out;
    bool quiet = false;

    /// A line on standard error, after what standard output holds so far. `-q` silences it.
    void note(std::string_view line);
    void warn(std::string_view message);
    void hint(std::string_view message);
    /// A warning on which a mark depends, so `-q` does not silence it.
    void alert(std::string_view message);
    /// `-q` does not silence an error.
    static void error(std::string_view message);
};

/// The feedback of `check` and `grade`, coloured if standard output is a terminal that wants colour.
std::string coloured_for_terminal(std::string_view feedback);

bool wants_colour();

/// A bar on standard error, if that is a terminal and there is more than one thing to do.
class ProgressBar {
public:
    ProgressBar(const Console& console, std::size_t total);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { erase(); }

    void show(std::size_t done) const;
    /// Call this before other text goes to the terminal.
    void erase() const;

private:
    std::size_t total_;
    bool visible_;
};

}  // namespace mazewalk::cli
