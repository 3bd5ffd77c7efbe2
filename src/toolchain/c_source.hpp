#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace mazewalk {

/// Without a byte-order mark, as UTF-8 if it was UTF-16, and with LF line ends.
std::string normalised_source(std::string_view bytes);

/// The same length and lines, but with comments and the insides of literals blanked.
std::string code_only(std::string_view source);

/// The source with the value of each `#define` of that macro replaced; nothing if it has none.
std::optional<std::string> with_map_size(std::string_view source, std::string_view macro, int size);

bool defines_main(std::string_view source);

/// How much of a file's start is enough to tell what it is.
constexpr std::size_t telling_bytes = 256 << 10;

/// Whether the start of a file of any name is that of a C or C++ program.
bool looks_like_a_program(std::string_view start);

}  // namespace mazewalk
