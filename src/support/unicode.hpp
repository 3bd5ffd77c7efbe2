#pragma once

#include <string>
#include <string_view>

namespace mazewalk {

bool is_ascii(std::string_view text);
/// Bytes that are not UTF-8 are taken as Windows-1252.
std::u32string code_points(std::string_view text);
std::string to_utf8(std::u32string_view text);
/// Bytes that are not UTF-8 are taken as Windows-1252 here too.
std::string valid_utf8(std::string_view bytes);
/// An odd byte at the end is left.
std::u16string utf16_units(std::string_view bytes, bool is_big_endian);
std::string utf16_bytes(std::string_view utf8, bool is_big_endian);
/// Unpaired surrogates become U+FFFD.
std::string utf16_to_utf8(std::u16string_view text);

/// Valid UTF-8 that cannot steer a terminal or break a report: control characters and stray bytes are
/// spelled out, as in `\x1b`.
std::string printable(std::string_view text);
/// As `printable`, but line feeds stay.
std::string printable_lines(std::string_view text);
/// At most `most_bytes` of the text, printable, with `...` if there was more.
std::string abridged(std::string_view text, std::size_t most_bytes);
/// A short, printable piece of the text in quotes, for messages.
std::string in_quotes(std::string_view text);
std::string in_quotes(char32_t character);

}  // namespace mazewalk
