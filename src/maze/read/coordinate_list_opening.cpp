#include <algorithm>

#include "maze/read/formats.hpp"
#include "maze/read/table_rows.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

constexpr int shortest_list = 5;

std::string_view data_of(const Line& line) {
    return without_comment(without_name(line.text).substr(0, 200));
}

struct WordCount {
    int numbers = 0;
    int others = 0;
};

WordCount count_words(Opening lines) {
    WordCount count;
    for (const Line& line : lines)
        for (const std::string_view word : split_words(data_of(line), table_separators))
            ++(is_digit(word.back()) && !is_letter(word.front()) ? count.numbers : count.others);
    return count;
}

/// Digits may be cells of a grid. Its other cells then spoil the numbers, or hide them as # does.
bool is_grid_with_digits(Opening opening) {
    if (!looks_like_picture(opening)) return false;
    const auto has_separator = [](const Line& line) {
        return trim(line.text).find_first_of(table_separators) != std::string_view::npos;
    };
    const bool is_parted = std::ranges::any_of(opening, has_separator);
    const bool spoils = !std::ranges::all_of(opening, is_only_numbers, data_of);
    const bool hides =
        std::ranges::any_of(opening, [](const Line& line) { return contains(line.text, '#'); }) &&
        (!is_parted || count_words(opening).numbers < shortest_list);
    const bool has_enough_rows = opening.size() > (is_parted ? 2U : 1U) || is_plain_rectangle(opening);
    return (spoils || hides) && has_enough_rows;
}

/// Rows of # look like comments and rows of digits like numbers, so with a title such as "Maze 1" or a size
/// above them they would pass for a list.
bool is_titled_grid(Opening opening, int numbers) {
    if (opening.size() == 1) return false;
    const int in_title = count_words(opening.first(1)).numbers;
    const Opening below = opening.subspan(1);
    if (in_title == numbers) return in_title < shortest_list && opens_character_grid(below);
    const bool has_letter = std::ranges::any_of(opening[0].text.substr(0, 200), is_letter);
    return in_title <= 2 && (is_grid_with_digits(below) || (has_letter && opens_matrix(below)));
}

}  // namespace

bool opens_coordinate_list(Opening opening) {
    // Mostly numbers make a list, whatever is wrong beside them: its reader has the best message for that.
    const WordCount count = count_words(opening);
    return count.numbers > 0 && count.numbers >= count.others && !is_grid_with_digits(opening) &&
           !is_titled_grid(opening, count.numbers);
}

}  // namespace mazewalk
