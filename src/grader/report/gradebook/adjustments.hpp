#pragma once

#include <span>

#include "grader/intake/submission.hpp"
#include "grader/model/result.hpp"
#include "support/table.hpp"

namespace mazewalk {

// The file in which a teacher keeps marks given by hand: `student,item,marks,reason`, or the table that --csv
// wrote with its by-hand columns filled in.

/// All that the file says about one student.
struct StudentsAdjustments {
    struct Given {
        Adjustment adjustment;
        std::int64_t line = 0;
    };
    /// A level's mark as it stands in --csv's table. It changes nothing, so it has to be true still.
    struct Copied {
        std::string level;
        std::int64_t marks = 0;
        std::int64_t line = 0;
    };

    std::string called;  ///< The name or id by which the file knows her.
    std::vector<Given> given;
    std::vector<Copied> copied;
    /// The items of her review list that need no more looking at, each with the teacher's own note.
    std::map<Reason, std::string> settled;
};

/// The item of a row that settles one: "settled: small-fix".
std::string settling_item(Reason reason);

/// A report puts `'` before a text that a spreadsheet would take for a formula or a number. This takes it
/// off.
std::string_view without_guard(std::string_view cell);

bool is_adjustment_file(const Table& table);

/// Gives an entry for each submission. Throws InputError.
std::vector<StudentsAdjustments> read_adjustments(std::string_view bytes, const Rubric& rubric,
                                                  std::span<const Submission> submissions,
                                                  Warnings& warnings);

/// Throws InputError for what only the program's own marks can show, such as a total over the maximum.
void adjust(Result& result, const StudentsAdjustments& adjustments);

// The table that --csv wrote, read again after a person may have typed in it.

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

bool is_marks_table(const Table& table, const Rubric& rubric);
/// Throws InputError.
std::vector<MarksRow> marks_rows(const Table& table, const Rubric& rubric);

/// What an output is to hold.
enum class Output : std::uint8_t { marks_table, gradebook, other };

/// What a person has typed into a file with these bytes that the output would not have; empty if nothing.
/// There are adjustments for each submission.
std::string typed_work_in(std::string_view bytes, Output output, const Rubric& rubric,
                          std::span<const Submission> submissions,
                          std::span<const StudentsAdjustments> adjustments);

}  // namespace mazewalk
