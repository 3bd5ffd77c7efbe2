#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazewalk {

// These ignore the locale, unlike <cctype>.
constexpr bool is_blank(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}
constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}
constexpr char to_lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}
constexpr bool is_letter(char c) {
    return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}
constexpr bool contains(std::string_view text, char c) {
    return text.find(c) != std::string_view::npos;
}
constexpr bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// Whether it is digits, and at least one.
bool is_number(std::string_view text);

std::string_view trim(std::string_view text);
std::string_view trim_right(std::string_view text);
std::string without_space(std::string_view text);
std::string lowered(std::string_view text);
/// `prefix` is in lower case.
bool starts_with_any_case(std::string_view text, std::string_view prefix);

/// The non-empty pieces between any of the separators.
std::vector<std::string_view> split_words(std::string_view text, std::string_view separators = " \t\r\n\v\f");
/// Whether it is among those of a list such as "for while".
bool is_word_of(std::string_view word, std::string_view words);
/// Lines without their LF. A final LF starts no further line.
std::vector<std::string_view> split_lines(std::string_view text);
/// Takes the text up to the separator off the front, and the separator too.
std::string_view take_until(std::string_view& text, char separator);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

template <typename Texts>
std::string join(const Texts& texts, std::string_view separator) {
    std::string joined;
    std::string_view before;
    for (const auto& text : texts) {
        joined.append(before).append(text);
        before = separator;
    }
    return joined;
}

/// As in "a", "a and b" and "a, b and c".
template <typename Texts>
std::string joined_with_and(const Texts& texts) {
    std::string joined;
    std::size_t left = std::size(texts);
    for (const auto& text : texts) {
        --left;
        joined.append(text).append(left > 1 ? ", " : left == 1 ? " and " : "");
    }
    return joined;
}

/// Writes the text as one word of a shell's command, in quotes if it needs them.
std::string shell_word(std::string_view text);

/// As in "1 test" and "2 tests".
std::string counted(std::int64_t count, std::string_view noun);

/// The whole text as a decimal integer with an optional sign.
std::optional<std::int64_t> parse_integer(std::string_view text);

/// A number such as 0.25 that is not negative, times ten to the power of `places`; further digits are
/// dropped.
std::optional<std::int64_t> parse_decimal(std::string_view text, std::size_t places);

/// How many characters must be added, removed or replaced.
std::size_t edit_distance(std::string_view from, std::string_view to);

/// The candidate that takes the fewest edits to reach from `typed`.
std::string_view nearest(std::string_view typed, const std::vector<std::string_view>& candidates);

}  // namespace mazewalk
