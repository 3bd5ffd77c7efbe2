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

}  // namespace mazewalk::cli
