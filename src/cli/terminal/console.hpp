#pragma once

#include <string>
#include <string_view>

#include "os/descriptor.hpp"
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
    /// Never silenced.
    static void error(std::string_view message);
};

}  // namespace mazewalk::cli
