#include "grader/report/side_by_side.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

using Lines = std::vector<std::string>;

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

/// Whether it is a row of a picture: it starts with a sign, is no plain rule, and has no word or number.
bool is_picture_row(std::string_view line) {
    const auto is_of_a_word = [](char c) { return is_letter(c) || is_digit(c); };
    const auto make_a_word = [&](char one, char next) {
        return one != next && is_of_a_word(one) && is_of_a_word(next);
    };
    line = trim(line.substr(0, line.find('$')));
    return !line.empty() && !is_of_a_word(line[0]) &&
           line.find_first_not_of(line[0]) != std::string_view::npos &&
           std::ranges::adjacent_find(line, make_a_word) == line.end();
}

/// Rows of a picture belong together more than any other lines do. Of two, the first is the one to compare.
int likeness(const std::string& left, const std::string& right, bool has_spare_rows) {
    if (is_picture_row(left) && is_picture_row(right)) return left == right && !has_spare_rows ? 9 : 8;
    if (left == right) return 4;
    return left.size() > 3 && right.starts_with(left.substr(0, 3)) ? 3
           : left.empty() || right.empty()                         ? 0
                                                                   : 1;
}

/// Pairs the lines up so that they are most alike, from the first difference to as far as can be shown.
std::vector<Row> aligned(const Lines& left, const Lines& right) {
    constexpr std::size_t reach = 200;
    const std::size_t same = std::ranges::mismatch(left, right).in1 - left.begin();
    const std::size_t height = std::min(left.size() - same, reach);
    const std::size_t width = std::min(right.size() - same, reach);
    const bool has_spare_rows =
        std::ranges::count_if(right, is_picture_row) >= std::ranges::count_if(left, is_picture_row);
    // The best for the lines from these two on.
    std::vector<std::vector<int>> best(height + 1, std::vector<int>(width + 1));
    const auto if_paired = [&](std::size_t l, std::size_t r) {
        const int score = likeness(left[same + l], right[same + r], has_spare_rows);
        return score > 0 ? score + best[l + 1][r + 1] : -1;
    };
    for (std::size_t l = height; l-- > 0;)
        for (std::size_t r = width; r-- > 0;)
            best[l][r] = std::max({if_paired(l, r), best[l + 1][r], best[l][r + 1]});

    std::vector<Row> rows;
    for (std::size_t l = 0, r = 0; l < left.size() || r < right.size();) {
        const bool is_scored = l >= same && l < same + height && r < same + width;
        const bool has_both = l < left.size() && r < right.size();
        if (has_both && (!is_scored || if_paired(l - same, r - same) == best[l - same][r - same]))
            rows.emplace_back(left[l++], right[r++]);
        else if (has_both ? best[l - same + 1][r - same] == best[l - same][r - same] : l < left.size())
            rows.emplace_back(left[l++], std::nullopt);
        else
            rows.emplace_back(std::nullopt, right[r++]);
    }
    return rows;
}

bool differs(const Row& row) {
    return row.first != row.second;
}

bool is_pointed_at(const Row& row) {
    return row.first && row.second && differs(row);
}

bool shows_the_picture(const Row& row) {
    return row.first && is_picture_row(*row.first);
}

/// Leaves out what tells least until the rows fit: lines that agree, then all but the first extra line in a
/// row. The picture stays.
void shorten(std::vector<Row>& rows, const Room& room) {
    const std::size_t most_lines = room.lines;
    if (room.is_brief || rows.size() + std::ranges::count_if(rows, is_pointed_at) > most_lines)
        std::erase_if(rows, [](const Row& row) { return !differs(row) && !shows_the_picture(row); });
    for (std::size_t i = rows.size(); i-- > 1 && rows.size() >= most_lines;)
        if (!rows[i].first && !rows[i - 1].first) {
            rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(i));
            if (i > 1 && !rows[i - 2].first) rows[i - 1].second = "...";
        }
}

std::string pointers(std::string_view one, std::string_view other) {
    std::string marks(std::max<std::size_t>({one.size(), other.size(), 1}), '^');
    for (std::size_t i = 0; i < std::min(one.size(), other.size()); ++i)
        if (one[i] == other[i]) marks[i] = ' ';
    return marks;
}

}  // namespace

Excerpt excerpt_of(std::string_view expected, std::string_view actual, Room room) {
    const bool show_ends = has_invisible_difference(expected, actual);
    std::vector<Row> rows = aligned(visible_lines(expected, show_ends), visible_lines(actual, show_ends));
    if (std::ranges::none_of(rows, differs)) return {};
    room.lines = std::max<std::size_t>(room.lines, 7) - (show_ends ? 2 : 1);
    if (std::ranges::count_if(rows, shows_the_picture) < static_cast<std::ptrdiff_t>(room.lines))
        shorten(rows, room);
    const std::size_t first_difference = std::ranges::find_if(rows, differs) - rows.begin();
    constexpr std::size_t most_of_a_long_one = 36;
    const std::size_t most_rows = rows.size() <= room.lines ? room.lines : room.lines - 2;
    const std::size_t shown = std::min(most_rows, most_of_a_long_one);
    const std::size_t first =
        rows.size() <= shown ? 0 : first_difference - std::min(first_difference, shown / 8);
    const std::size_t last = std::min(rows.size(), first + shown);
    const Row& focus = rows[first_difference];
    const std::size_t column = pointers(focus.first.value_or(""), focus.second.value_or("")).find('^');
    const std::size_t skipped =
        column < most_width - 3 || column == std::string::npos ? 0 : (column - most_width / 2) / 12 * 12;
    const auto window = [&](const std::optional<std::string>& line) {
        return line && line->size() > skipped ? line->substr(skipped, most_width) : "";
    };

    Excerpt excerpt{.spare_lines = most_rows - (last - first)};
    for (std::size_t i = first; i < last; ++i) {
        const auto& [left, right] = rows[i];
        excerpt.rows.push_back({window(left), window(right),
                                !left           ? '>'
                                : !right        ? '<'
                                : left == right ? ' '
                                                : '|',
                                is_pointed_at(rows[i]) ? pointers(window(left), window(right)) : "",
                                shows_the_picture(rows[i])});
    }
    if (first > 0 || skipped > 0)
        excerpt.opening = formatted("(from line {}, character {})\n", first + 1, skipped + 1);
    if (last < rows.size())
        excerpt.closing =
            formatted("({})\n", counted(std::ssize(rows) - static_cast<std::int64_t>(last), "more line"));
    if (show_ends) excerpt.closing += "($ marks the end of a line)\n";
    return excerpt;
}

std::string side_by_side(std::string_view expected, std::string_view actual, Room room) {
    auto [rows, opening, closing, spare_lines] = excerpt_of(expected, actual, room);
    if (rows.empty()) return "";
    std::size_t width = 8;
    for (const Excerpt::Row& row : rows) width = std::max(width, row.expected.size());
    const auto line = [&](std::string_view left, char gutter, std::string_view right) {
        return std::string(trim_right(formatted("{:{}} {} {}", left, width, gutter, right))) + '\n';
    };
    std::string text = line("expected", ' ', "actual") + opening;
    std::string waiting;
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        text += line(row->expected, row->gutter, row->actual);
        waiting.resize(std::max(waiting.size(), row->pointers.size()), ' ');
        std::ranges::transform(row->pointers, waiting, waiting.begin(),
                               [](char one, char other) { return std::max(one, other); });
        // A map is easier to compare in one piece, so its pointers wait for its last row that differs.
        const auto end_of_map = std::find_if_not(row, rows.end(), std::mem_fn(&Excerpt::Row::is_picture));
        const bool has_more =
            room.is_brief && row != end_of_map &&
            std::any_of(row + 1, end_of_map, [](const Excerpt::Row& later) { return later.gutter == '|'; });
        if (waiting.empty() || has_more || spare_lines == 0) continue;
        text += line("", ' ', std::exchange(waiting, ""));
        --spare_lines;
    }
    return text + closing;
}

}  // namespace mazewalk
