#include "gradebook/typed_work.hpp"

#include <algorithm>

#include "gradebook/gradebook_file.hpp"
#include "gradebook/marks_table.hpp"
#include "support/format.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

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

std::string typed_work_in(std::string_view bytes, Output output, std::span<const Submission> submissions,
                          std::span<const StudentsAdjustments> adjustments) try {
    const std::optional<Table> table = read_table(bytes, [](const Table& tried) {
        return is_adjustment_file(tried) || is_marks_table(tried) || platform_of(tried) != nullptr;
    });
    if (!table) return "";
    if (is_adjustment_file(*table)) return "a file of adjustments";
    if (!is_marks_table(*table)) return output == Output::gradebook ? "" : "a gradebook";
    const Roster roster(submissions);
    for (const MarksRow& row : marks_rows(*table)) {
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
