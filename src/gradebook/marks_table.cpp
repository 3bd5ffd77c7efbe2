#include "gradebook/marks_table.hpp"

#include <algorithm>

#include "exercise/built_in.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/names.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

std::optional<std::string_view> level_headed(std::string_view heading) {
    for (const Exercise& exercise : built_ins())
        for (const Level& level : exercise.levels)
            if (name_key(level.name) == name_key(heading)) return level.name;
    return std::nullopt;
}

std::int64_t marks_in(const TableRow& row, std::size_t column) {
    const std::optional<std::int64_t> marks = hundredths_in(row[column]);
    if (!marks) throw InputError(row.line, formatted("{} is no mark; give a number", in_quotes(row[column])));
    return *marks;
}

/// What the total has beyond the levels; nothing if those cells have been emptied.
std::optional<std::int64_t> beyond_levels(const MarksRow& row) {
    if (!row.total || row.levels.empty()) return std::nullopt;
    std::int64_t rest = *row.total;
    for (const auto& [name, marks] : row.levels) rest -= marks;
    return rest;
}

}  // namespace

bool MarksRow::adds_up() const {
    std::int64_t by_hand = 0;
    for (const auto& [heading, cell] : typed) by_hand += hundredths_in(cell).value_or(0);
    return beyond_levels(*this) == by_hand;
}

bool MarksRow::has_other_changes() const {
    const std::int64_t rest = beyond_levels(*this).value_or(0);
    return was_adjusted || rest < 0 || (rest > 0 && typed.empty());
}

bool is_marks_table(const Table& table) {
    return table.header.find("student") && table.header.find("total") &&
           std::ranges::any_of(table.header.cells,
                               [](const TableCell& cell) { return level_headed(cell.text).has_value(); });
}

std::vector<MarksRow> marks_rows(const Table& table) {
    const TableRow& header = table.header;
    const auto [student, total, id, note] =
        std::array{header.find("student"), header.find("total"), header.find("id"), header.find("note")};
    std::vector<MarksRow> rows;
    for (const TableRow& row : table.rows) {
        // A name that looks like a formula was written with a quote before it.
        const std::string_view name = row[student];
        MarksRow& read =
            rows.emplace_back(MarksRow{row.line, std::string(name.substr(name.starts_with('\'') ? 1 : 0))});
        read.was_adjusted = contains(row[note], note_of_an_adjustment);
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            if (row[i].empty() || i == student || i == id || i == note) continue;
            if (i == total)
                read.total = marks_in(row, i);
            else if (const std::optional<std::string_view> level = level_headed(header[i]))
                read.levels.emplace_back(*level, marks_in(row, i));
            else
                read.typed.emplace_back(header[i], row[i]);
        }
    }
    return rows;
}

}  // namespace mazewalk
