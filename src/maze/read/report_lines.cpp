#include <algorithm>

#include "maze/read/formats.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

bool is_banner_rule(std::string_view text) {
    text = trim(text);
    return text.size() == 33 && text.find_first_not_of('=') == std::string_view::npos;
}

bool is_report_sentence(std::string_view text) {
    const std::vector<std::string_view> words = split_words(text.substr(0, 80));
    return words.size() > 2 && (words[1] == "took" || words[1] == "found" || words[2] == "found");
}

void skip_usual_opening(LineReader& lines) {
    const std::vector<Line> opening = lines.peek_filled(4);
    if (opening.size() < 4 || !is_banner_rule(opening[0].text) || !is_banner_rule(opening[2].text)) return;
    lines.skip_through(opening[is_report_sentence(opening[3].text) ? 3 : 2].number);
}

/// Only above the exercise's own kinds of map, since its banner could be a grid's first row.
void skip_own_opening(Reading& reading) {
    constexpr std::size_t most_lines = 4;
    const std::vector<Line> opening = reading.lines.peek_filled(most_lines + 2);
    const auto first_row = std::ranges::find_if_not(
        opening, [&](const Line& line) { return reading.options.opens_report(line.text); });
    if (first_row == opening.begin() || first_row == opening.end()) return;
    const Opening rest(first_row, opening.end());
    if (opens_bracket_map(rest) || opens_drawn_walls(rest)) reading.lines.skip_through(first_row[-1].number);
}

}  // namespace

void skip_report_opening(Reading& reading) {
    skip_own_opening(reading);
    skip_usual_opening(reading.lines);
    reading.is_report = reading.lines.line_number() > 0;
}

bool is_position_line(std::string_view text, const ReadOptions& options) {
    return starts_with_any_case(text, "the starting position is") ||
           starts_with_any_case(text, "the ending position is") || options.closes_report(text);
}

}  // namespace mazewalk
