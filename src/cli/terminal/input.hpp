#pragma once

#include "cli/terminal/console.hpp"
#include "support/line_reader.hpp"
#include "support/os/descriptor.hpp"

namespace mazewalk::cli {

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

    /// Reads the bytes as they are, and stops at about `most`.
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
