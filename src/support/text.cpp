#include "support/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <numeric>

namespace mazewalk {

std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

std::string without_space(std::string_view text) {
    std::string squeezed(text);
    std::erase_if(squeezed, is_blank);
    return squeezed;
}

std::string_view trim_right(std::string_view text) {
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

bool is_number(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, is_digit);
}

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    return trim_right(text);
}

std::string lowered(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) c = to_lower(c);
    return lower;
}

bool starts_with_any_case(std::string_view text, std::string_view prefix) {
    return lowered(text.substr(0, prefix.size())) == prefix;
}

std::vector<std::string_view> split_words(std::string_view text, std::string_view separators) {
    // find_first_of would make a call for each character.
    std::array<bool, 256> separates{};
    for (const unsigned char separator : separators) separates[separator] = true;
    const auto is_separator = [&](unsigned char c) { return separates[c]; };
    std::vector<std::string_view> words;
    for (auto at = text.begin(); (at = std::find_if_not(at, text.end(), is_separator)) != text.end();
         at += words.back().size())
        words.emplace_back(at, std::find_if(at, text.end(), is_separator));
    return words;
}

bool is_word_of(std::string_view word, std::string_view words) {
    return std::ranges::count(split_words(words), word) > 0;
}

std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
    }
    return lines;
}

std::string_view take_until(std::string_view& text, char separator) {
    const std::string_view piece = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(piece.size() + 1, text.size()));
    return piece;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

std::string shell_word(std::string_view text) {
    const auto is_plain = [](char c) { return is_letter(c) || is_digit(c) || contains("./_-+=,:", c); };
    if (!text.empty() && std::ranges::all_of(text, is_plain)) return std::string(text);
    return "'" + replace_all(text, "'", R"('\'')") + "'";
}

std::string counted(std::int64_t count, std::string_view noun) {
    return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    if (text.size() > 1 && text[0] == '+' && is_digit(text[1])) text.remove_prefix(1);
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return value;
}

std::optional<std::int64_t> parse_decimal(std::string_view text, std::size_t places) {
    const std::string whole(text.substr(0, text.find('.')));
    std::string fraction(text.substr(std::min(whole.size() + 1, text.size())));
    if ((whole + fraction).empty() || !std::ranges::all_of(whole + fraction, is_digit)) return std::nullopt;
    fraction.resize(places, '0');
    return parse_integer(whole + fraction);
}

std::string_view nearest(std::string_view typed, const std::vector<std::string_view>& candidates) {
    const std::string word = lowered(typed.substr(0, 40));
    // An abbreviation is many edits away, but it is what was meant.
    const auto distance = [&](std::string_view candidate) -> std::size_t {
        if (word.size() > 2 && contains(candidate, word)) return candidate.starts_with(word) ? 0 : 1;
        return edit_distance(word, candidate);
    };
    return *std::ranges::min_element(candidates, {}, distance);
}

}  // namespace mazewalk
