#include "diagnose/side_by_side.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

using Lines = std::vector<std::string>;

constexpr std::size_t most_rows = 36;
constexpr std::size_t most_width = 72;

/// Each line as ASCII, so that columns line up. `$` marks a line's end where white space matters.
Lines visible_lines(std::string_view text, bool show_ends) {
    Lines lines;
    for (const std::string_view line : split_lines(text)) {
        std::string& shown = lines.emplace_back();
        for (const char c : line) shown += printable({&c, 1});
        if (show_ends) shown += '$';
    }
    if (show_ends && !text.empty() && !text.ends_with('\n'))
        lines.back().replace(lines.back().size() - 1, 1, " (no newline)");
    return lines;
}

bool has_invisible_difference(std::string_view expected, std::string_view actual) {
    const auto has_hidden = [](std::string_view text) {
        return !text.empty() && (!text.ends_with('\n') || contains(text, " \n") || text.ends_with("\n\n"));
    };
    return has_hidden(expected) || has_hidden(actual) || without_space(expected) == without_space(actual);
}

using Row = std::pair<std::optional<std::string>, std::optional<std::string>>;

/// Pairs the lines up, stepping over a few that only one side has.
std::vector<Row> aligned(const Lines& left, const Lines& right) {
    constexpr std::size_t reach = 200;
    const auto comes_soon = [](const Lines& lines, std::size_t from, const std::string& line) {
        const auto end = lines.begin() + static_cast<std::ptrdiff_t>(std::min(lines.size(), from + reach));
        return std::find(lines.begin() + static_cast<std::ptrdiff_t>(from), end, line) != end;
    };
    const auto both_map_rows = [](const std::string& one, const std::string& other) {
        return !one.empty() && contains("[+|", one[0]) && other.starts_with(one[0]);
    };
    std::vector<Row> rows;
    for (std::size_t l = 0, r = 0; l < left.size() || r < right.size();) {
        const std::size_t left_over = left.size() - l;
        const std::size_t right_over = right.size() - r;
        const bool paired =
            left_over > 0 && right_over > 0 && (left[l] == right[r] || both_map_rows(left[l], right[r]));
        if (left_over == 0 || (!paired && right_over > left_over && comes_soon(right, r, left[l])))
            rows.emplace_back(std::nullopt, right[r++]);
        else if (right_over == 0 || (!paired && left_over > right_over && comes_soon(left, l, right[r])))
            rows.emplace_back(left[l++], std::nullopt);
        else
            rows.emplace_back(left[l++], right[r++]);
    }
    return rows;
}

std::string pointers(std::string_view one, std::string_view other) {
    std::string marks(std::max<std::size_t>({one.size(), other.size(), 1}), '^');
    for (std::size_t i = 0; i < std::min(one.size(), other.size()); ++i)
        if (one[i] == other[i]) marks[i] = ' ';
    return marks;
}

}  // namespace

std::string side_by_side(std::string_view expected, std::string_view actual) {
    const bool show_ends = has_invisible_difference(expected, actual);
    std::vector<Row> rows = aligned(visible_lines(expected, show_ends), visible_lines(actual, show_ends));
    const auto differs = [](const Row& row) { return row.first != row.second; };
    const std::size_t first_difference = std::ranges::find_if(rows, differs) - rows.begin();
    if (first_difference == rows.size()) return "";
    const std::size_t first =
        rows.size() <= most_rows ? 0 : first_difference - std::min<std::size_t>(first_difference, 4);
    const std::size_t last = std::min(rows.size(), first + most_rows);
    const Row& focus = rows[first_difference];
    const std::size_t column = pointers(focus.first.value_or(""), focus.second.value_or("")).find('^');
    const std::size_t skipped =
        column < most_width - 3 || column == std::string::npos ? 0 : (column - most_width / 2) / 12 * 12;
    const auto window = [&](const std::optional<std::string>& line) {
        return line && line->size() > skipped ? line->substr(skipped, most_width) : "";
    };

    std::size_t width = 8;
    for (std::size_t i = first; i < last; ++i) width = std::max(width, window(rows[i].first).size());
    std::string text;
    const auto add = [&](std::string_view left, char gutter, std::string_view right) {
        text.append(trim_right(formatted("{:{}} {} {}", left, width, gutter, right))) += '\n';
    };
    add("expected", ' ', "actual");
    if (first > 0 || skipped > 0) text += formatted("(from line {}, character {})\n", first + 1, skipped + 1);
    for (std::size_t i = first; i < last; ++i) {
        const auto& [left, right] = rows[i];
        add(window(left), !left ? '>' : !right ? '<' : left == right ? ' ' : '|', window(right));
        if (left && right && left != right) add("", ' ', pointers(window(left), window(right)));
    }
    if (last < rows.size()) text += formatted("({} more lines)\n", rows.size() - last);
    if (show_ends) text += "($ marks the end of a line)\n";
    return text;
}

}  // namespace mazewalk
