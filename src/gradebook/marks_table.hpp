#pragma once

#include "support/table.hpp"

// The table that --csv wrote, read again after a person may have typed in it.

namespace mazewalk {

/// In a row's note, before each change that a person made to a level or to the total.
constexpr std::string_view note_of_an_adjustment = "adjusted: ";

struct MarksRow {
    std::int64_t line = 0;
    std::string student;
    std::optional<std::int64_t> total;
    std::vector<std::pair<std::string, std::int64_t>> levels;
    /// The headings and the cells, as far as those are filled, of the columns that a person fills.
    std::vector<std::pair<std::string, std::string>> typed;
    bool was_adjusted = false;

    /// Whether the total is the sum of the other cells, as it was when the row was written.
    bool adds_up() const;
    /// Whether filling in marks by hand cannot explain the total.
    bool has_other_changes() const;
};

bool is_marks_table(const Table& table);
/// Throws InputError.
std::vector<MarksRow> marks_rows(const Table& table);

}  // namespace mazewalk
