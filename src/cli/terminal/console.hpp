#pragma once

#include <string>
#include <string_view>

#include "os/descriptor.hpp"
#include "read/line_reader.hpp"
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
    /// Never silenced.
    static void error(std::string_view message);
};

/// A file named on the command line, or standard input for "-".
class Input {
public:
    /// `awaited` is what the hint asks for when standard input is a terminal.
    Input(const std::string& path, std::string_view awaited, Console& console);

    /// Runs `reader(source, warnings)`, and adds this file's name to its error or its warnings.
    template <typename Reader>
    auto read(Reader reader) {
        Warnings warnings;
        try {
            auto result = reader(source(), warnings);
            warn(warnings);
            return result;
        } catch (const InputError& error) {
            throw Error(located({error.line, error.what()}));
        }
    }

    /// Its bytes as they are, up to about `most`.
    std::string read_bytes(std::size_t most) const;

    void warn(const Warnings& warnings);
    /// "name:line: message"
    std::string located(const Warning& remark) const;

private:
    ByteSource source() const;

    std::string name_;
    os::Descriptor file_;
    Console& console_;
};

}  // namespace mazewalk::cli
