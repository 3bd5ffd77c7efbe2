#pragma once

#include <functional>
#include <string>
#include <vector>

#include "maze/read/reading.hpp"

namespace mazewalk {

/// What may stand between the cells of a table.
constexpr std::string_view table_separators = " \t\v\f,;()[]{}'\"";

/// The fewest cells that make a row of a table. Coordinates come in twos.
constexpr std::int64_t least_table_columns = 3;

/// A table that was copied from a program comes with its name, as in `int maze[3][3] = {`.
std::string_view without_name(std::string_view text);
/// In a file of numbers, `#` starts a comment.
constexpr std::string_view without_comment(std::string_view text) {
    return text.substr(0, text.find('#'));
}
/// Whether it has nothing but numbers and separators.
bool is_only_numbers(std::string_view text);

struct CellRow {
    std::int64_t line = 0;
    std::string characters;  ///< The separators are left out.
    std::int64_t length = 0;
    std::int64_t words = 0;

    /// True of `0 1 0` and `010`, but not of `0 10`.
    bool has_a_character_per_cell() const { return words == 1 || words == length; }
};

/// Cuts text into the rows of a table, whether they are lines or lists in brackets.
class TableSplitter {
public:
    /// A row keeps its first `most_kept` bytes.
    explicit TableSplitter(std::function<void(const CellRow&)> take_row, std::size_t most_kept = SIZE_MAX)
        : take_row_(std::move(take_row)), most_kept_(most_kept) {}

    void add(const Line& line);
    void end_row();

private:
    std::function<void(const CellRow&)> take_row_;
    std::size_t most_kept_;
    CellRow row_;
    std::int64_t open_brackets_ = 0;
};

/// The first rows of an opening, each with no more than the start of its characters.
std::vector<CellRow> table_rows(Opening opening);

}  // namespace mazewalk
