#include <algorithm>

#include "grader/report/gradebook/adjustments.hpp"
#include "grader/report/gradebook/gradebook_file.hpp"
#include "support/error.hpp"
#include "support/format.hpp"
#include "support/names.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

std::optional<std::string_view> level_headed(std::string_view heading, const Rubric& rubric) {
    for (const std::string& name : rubric.known_level_names)
        if (name_key(name) == name_key(heading)) return name;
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

/// `coming` is what the new table will have for that student.
std::string lost_from(const MarksRow& row, const StudentsAdjustments& coming) {
    const bool total_is_explained =
        row.adds_up() || row.was_adjusted || std::ranges::any_of(coming.given, [](const auto& one) {
            return one.adjustment.kind == Adjustment::Kind::added_to_total;
        });
    for (const auto& typed : row.typed) {
        const auto same = std::ranges::find_if(coming.given, [&](const auto& one) {
            return one.adjustment.kind == Adjustment::Kind::by_hand &&
                   name_key(one.adjustment.item) == name_key(typed.first);
        });
        // A mark that the total counts was written by an earlier run, and the teacher has changed it since.
        if (same == coming.given.end() ||
            (same->adjustment.marks != hundredths_in(typed.second) && !total_is_explained))
            return formatted("{} under {} in line {}, which this run lacks", in_quotes(typed.second),
                             in_quotes(typed.first), row.line);
    }
    return total_is_explained || !row.has_other_changes()
               ? ""
               : formatted("a mark that has been changed in line {}", row.line);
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

bool is_marks_table(const Table& table, const Rubric& rubric) {
    return table.header.find("student") && table.header.find("total") &&
           std::ranges::any_of(table.header.cells, [&](const TableCell& cell) {
               return level_headed(cell.text, rubric).has_value();
           });
}

std::vector<MarksRow> marks_rows(const Table& table, const Rubric& rubric) {
    const TableRow& header = table.header;
    const auto [student, total, id, note] =
        std::array{header.find("student"), header.find("total"), header.find("id"), header.find("note")};
    std::vector<MarksRow> rows;
    for (const TableRow& row : table.rows) {
        MarksRow& read = rows.emplace_back(MarksRow{row.line, std::string(without_guard(row[student]))});
        read.was_adjusted = contains(row[note], note_of_an_adjustment);
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            if (row[i].empty() || i == student || i == id || i == note) continue;
            if (i == total)
                read.total = marks_in(row, i);
            else if (const std::optional<std::string_view> level = level_headed(header[i], rubric))
                read.levels.emplace_back(*level, marks_in(row, i));
            else
                read.typed.emplace_back(header[i], row[i]);
        }
    }
    return rows;
}

std::string typed_work_in(std::string_view bytes, Output output, const Rubric& rubric,
                          std::span<const Submission> submissions,
                          std::span<const StudentsAdjustments> adjustments) try {
    const std::optional<Table> table = read_table(bytes, [&](const Table& tried) {
        return is_adjustment_file(tried) || is_marks_table(tried, rubric) || platform_of(tried) != nullptr;
    });
    if (!table) return "";
    if (is_adjustment_file(*table)) return "a file of adjustments";
    if (!is_marks_table(*table, rubric)) return output == Output::gradebook ? "" : "a gradebook";
    const Roster roster(submissions);
    for (const MarksRow& row : marks_rows(*table, rubric)) {
        const std::vector<std::size_t> found = roster.called(row.student);
        const bool is_kept = output == Output::marks_table && found.size() == 1;
        if (std::string lost = lost_from(row, is_kept ? adjustments[found[0]] : StudentsAdjustments());
            !lost.empty())
            return lost;
    }
    return "";
} catch (const InputError& error) {
    // Only a file with the headings of one of those gets as far as a line.
    return error.line > 0 ? formatted("a table that has been changed in line {}", error.line) : "";
}

}  // namespace mazewalk
