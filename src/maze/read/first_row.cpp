#include <algorithm>
#include <map>

#include "maze/read/formats.hpp"
#include "maze/read/picture.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

using Uses = std::map<char32_t, int>;

/// Enough of a row to tell what it is made of.
std::u32string start_of(std::string_view text) {
    constexpr std::size_t most_bytes = 300;
    std::size_t end = std::min(text.size(), most_bytes);
    while (end > 0 && end < text.size() && (text[end] & 0xC0) == 0x80) --end;
    return code_points(text.substr(0, end));
}

bool is_pair_of_numbers(std::string_view text) {
    const std::size_t gap = text.find_first_of(" \t,");
    return gap < text.size() && is_number(text.substr(0, gap)) && is_number(text.substr(gap + 1));
}

/// Where a row's characters begin and end.
struct Extent {
    std::size_t indent, width;
    bool operator==(const Extent&) const = default;
};

Extent extent_of(const Line& line, std::u32string_view cells) {
    return {line.text.find_first_not_of(' '), cells.size()};
}

/// It occurs in the rows below, or is so usual in a grid that it need not.
bool is_familiar(char32_t character, const Uses& below) {
    return below.contains(character) || is_among(character, U"#%█.W");
}

/// A title brings new characters. A row can bring only the start, the goal and the first walls.
bool brings_nothing_strange(std::u32string_view row, const Uses& below) {
    Uses brought;
    for (const char32_t c : row)
        if (!is_familiar(c, below)) ++brought[c];
    const auto is_repeated = [](const auto& use) { return use.second > 1; };
    const auto may_be_marker = [](const auto& use) {
        return use.second == 1 && leaning_of(use.first) == Leaning::either &&
               !is_among(use.first, mark_characters);
    };
    const auto walls = std::ranges::count_if(brought, is_repeated);
    const auto markers = std::ssize(brought) - walls;
    const auto familiar = std::ranges::count_if(row, [&](char32_t c) { return !brought.contains(c); });
    return walls <= 1 && familiar * 2 >= std::ssize(row) - markers &&
           (markers == 0 || markers + std::ranges::count_if(below, may_be_marker) <= 2);
}

}  // namespace

bool starts_with_usual_row(Opening opening) {
    const std::u32string row = start_of(trim(opening[0].text));
    const auto count = [&](std::u32string_view characters) {
        return std::ranges::count_if(row, [&](char32_t c) { return is_among(c, characters); });
    };
    const auto ghosts = count(U"%") > 0 ? count(U"1234") : 0;
    const auto letters = count(U"SAPEGB");
    // A word such as "pages" is a title, though each of its letters has a meaning.
    return count(U"#%X█.O*+^>V< ") + letters + ghosts == std::ssize(row) &&
           (letters <= 2 || count(U"#%X█.") > 0);
}

bool looks_like_picture(Opening opening) {
    constexpr std::size_t most_characters = 7;
    const std::u32string first = start_of(trim(opening[0].text));
    const bool may_be_a_rule = start_of(opening[0].text).find_first_not_of(first[0]) == std::u32string::npos;
    if (!may_be_a_rule && is_plain_rectangle(opening)) return true;
    if (is_pair_of_numbers(trim(opening[0].text))) return false;
    const Extent extent = extent_of(opening[0], first);
    std::optional<Extent> second;
    Uses below;
    bool is_as_wide = opening.size() == 1;
    bool is_ragged = false;
    bool is_indented = false;
    for (const Line& line : opening.subspan(1)) {
        const std::u32string row = start_of(trim(line.text));
        for (const char32_t c : row) ++below[c];
        const Extent other = extent_of(line, row);
        if (!second) second = other;
        if (other.indent != second->indent) below[' '] += 2;
        if (below.size() > most_characters) return false;
        is_as_wide = is_as_wide || other.width == extent.width || line.text.size() == opening[0].text.size();
        is_ragged = is_ragged || other != *second;
        is_indented = is_indented || other.indent < extent.indent;
    }
    const bool shares_a_character =
        is_indented || std::ranges::any_of(first, [&](char32_t c) { return is_familiar(c, below); });
    // Where the floor is the blank, a row may be as short as it likes.
    const bool fits = is_as_wide || is_indented || (is_ragged && below.contains(' '));
    return shares_a_character && fits && brings_nothing_strange(first, below);
}

bool is_plain_rectangle(Opening opening, std::u32string_view separators) {
    constexpr std::size_t roles = 4;
    if (opening.size() < 2) return false;
    const std::size_t width = start_of(opening[0].text).size();
    Uses uses;
    for (const Line& line : opening) {
        const std::u32string row = start_of(line.text);
        for (const char32_t c : row)
            if (!is_among(c, separators)) ++uses[c];
        if (row.size() != width || uses.size() > roles) return false;
    }
    const bool is_drawn =
        uses.contains('[') || (uses.contains('+') && uses.contains('-') && uses.contains('|'));
    return width > 3 && !is_drawn;
}

}  // namespace mazewalk
