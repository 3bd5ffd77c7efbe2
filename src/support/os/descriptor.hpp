#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "support/error.hpp"

namespace mazewalk::os {

/// An open file descriptor that closes itself.
class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() { close(); }

    int number() const { return number_; }
    explicit operator bool() const { return number_ >= 0; }
    /// False, with errno set, if the last writes failed.
    bool close();

private:
    int number_ = -1;
};

/// "`action`: " and what errno says.
Error system_error(std::string_view action);

/// How many bytes were read; 0 at the end. `name` is for the error.
std::size_t read_some(int descriptor, std::span<char> buffer, std::string_view name);
/// False, with errno set, if not all of it could be written.
bool write_all(int descriptor, std::string_view bytes);

}  // namespace mazewalk::os
