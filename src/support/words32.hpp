#pragma once

#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>

// Numbers of 32 bits in this machine's byte order, for talking to the C of our assets.

namespace mazewalk {

inline void put_word(std::string& bytes, std::size_t number) {
    const auto word = static_cast<std::uint32_t>(number);
    bytes.append(reinterpret_cast<const char*>(&word), sizeof word);
}

inline std::optional<std::uint32_t> take_word(std::string_view& bytes) {
    std::uint32_t word = 0;
    if (bytes.size() < sizeof word) return std::nullopt;
    std::memcpy(&word, bytes.data(), sizeof word);
    bytes.remove_prefix(sizeof word);
    return word;
}

}  // namespace mazewalk
