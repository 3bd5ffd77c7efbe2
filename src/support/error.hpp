#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

namespace mazewalk {

/// Stops a command. The message gives the cause and the fix.
struct Error : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// An error in a file's content. Whoever opened the file adds its name.
struct InputError : Error {
    InputError(std::int64_t at_line, const std::string& message) : Error(message), line(at_line) {}
    std::int64_t line;  ///< Lines count from 1, and 0 means the file as a whole.
};

/// Runs `action`, and puts the file's name and line before the message of an InputError.
template <typename Action>
auto naming_the_file(const std::string& name, Action action) {
    try {
        return action();
    } catch (const InputError& error) {
        throw Error(name + (error.line > 0 ? ':' + std::to_string(error.line) : "") + ": " + error.what());
    }
}

struct Warning {
    std::int64_t line = 0;
    std::string message;
};
using Warnings = std::vector<Warning>;

}  // namespace mazewalk
