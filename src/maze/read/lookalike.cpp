#include <algorithm>

#include "maze/read/formats.hpp"
#include "maze/read/table_rows.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

constexpr std::string_view where_to_walk =
    "give the start and the goal as --start ROW,COLUMN and --goal ROW,COLUMN";

std::int64_t cells_of(const CellRow& row) {
    return row.words == 1 ? row.length : row.words;
}

bool is_of(const CellRow& row, std::string_view characters) {
    return cells_of(row) >= least_table_columns &&
           row.characters.find_first_not_of(characters) == std::string::npos;
}

std::optional<Warning> spoiled_matrix(std::vector<CellRow> rows) {
    const auto is_matrix_row = [](const CellRow& row) {
        return row.has_a_character_per_cell() && is_of(row, "01");
    };
    if (std::ranges::count_if(rows, is_matrix_row) < 2) return std::nullopt;
    const CellRow first = *std::ranges::find_if(rows, is_matrix_row);
    const auto has_other_digits = [&](const CellRow& row) {
        return row.length == first.length && is_of(row, "0123456789") && !is_matrix_row(row);
    };
    if (std::ranges::any_of(rows, has_other_digits)) return std::nullopt;
    // A line above the rows may be their size, so the nearest one is the likelier fault.
    const auto top = std::ranges::find(rows, first.line, &CellRow::line);
    std::reverse(rows.begin(), top);
    std::rotate(rows.begin(), top, rows.end());
    const auto odd = std::ranges::find_if(
        rows, [&](const CellRow& row) { return !is_matrix_row(row) || row.length != first.length; });
    return Warning{odd == rows.end() ? first.line : odd->line,
                   formatted("the file looks like a 0/1 matrix with {} cells in a row, but this line is not "
                             "just such a row; correct it, or remove it and {}",
                             first.length, where_to_walk)};
}

std::optional<Warning> table_of_numbers(std::span<const CellRow> rows) {
    const auto is_table_row = [](const CellRow& row) {
        return is_of(row, row.words > 1 ? "0123456789+-." : "0123456789");
    };
    for (auto first = rows.begin(); first != rows.end(); ++first) {
        const auto end = std::find_if(first, rows.end(), [&](const CellRow& row) {
            return !is_table_row(row) || cells_of(row) != cells_of(*first);
        });
        const auto above = first - rows.begin();
        const bool is_all_but_size =
            end == rows.end() && (above == 0 || (above <= 2 && cells_of(first[-1]) <= 2));
        if (end - first >= (is_all_but_size ? 2 : 3))
            return Warning{first->line, formatted("this looks like a table with {} numbers in a row, but "
                                                  "not like a matrix of 0 and 1; if it is a maze "
                                                  "with a digit for each cell, give their roles as in "
                                                  "--legend block=1,floor=0,start=2,goal=3",
                                                  cells_of(*first))};
    }
    return std::nullopt;
}

/// Whether a line can be nothing that a coordinate list has, not even a comment.
bool shows_cells(const Line& line) {
    const std::string_view text = trim(line.text).substr(0, 300);
    if (text.starts_with("# "))
        return contains(text, "  #") && text.find_first_not_of("# ") == std::string_view::npos;
    return text.find_first_not_of('#') != std::string_view::npos &&
           !is_only_numbers(text.substr(0, text.find(" #")));
}

std::optional<Warning> grid_among_other_lines(Opening opening) {
    for (auto cells = opening.begin();
         (cells = std::find_if(cells, opening.end(), shows_cells)) != opening.end(); ++cells) {
        const auto is_other_width = [&](const Line& line) {
            return trim(line.text).size() != trim(cells->text).size();
        };
        const auto end = std::find_if(cells, opening.end(), is_other_width);
        // The row above may be a wall, which passes for a comment.
        const bool has_top =
            cells != opening.begin() && !is_other_width(cells[-1]) && contains(cells[-1].text, "##");
        const Opening rows(cells - (has_top ? 1 : 0), end);
        if (rows.size() > 1 && looks_like_picture(rows))
            return Warning{rows[0].number,
                           formatted("this line starts what looks like a character grid, but the file has "
                                     "other lines too; remove those, and {}",
                                     where_to_walk)};
    }
    return std::nullopt;
}

}  // namespace

std::optional<Warning> find_lookalike(Opening opening) {
    std::vector<Line> without_comments(opening.begin(), opening.end());
    for (Line& line : without_comments) line.text = without_comment(line.text);
    const std::vector<CellRow> rows = table_rows(without_comments);
    if (std::optional<Warning> found = spoiled_matrix(rows)) return found;
    if (std::optional<Warning> found = table_of_numbers(rows)) return found;
    return grid_among_other_lines(opening);
}

std::string_view rough_look_of(Opening opening) {
    const std::string_view first = trim(opening[0].text);
    if (first.starts_with('{') || first.starts_with('<'))
        return "it looks like JSON or XML, so save just the rows of its maze";
    if (opening.size() > 1 && first.size() == trim(opening[1].text).size())
        return "it looks like a grid in unusual characters, so give their roles as in --legend "
               "'block=*,floor=O'";
    return "it looks like text, so remove all but the maze, or name the maze's format with --format";
}

}  // namespace mazewalk
