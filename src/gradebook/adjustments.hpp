#pragma once

#include <span>

#include "grade/result.hpp"
#include "submission/submission.hpp"
#include "support/table.hpp"

// The file in which a teacher keeps marks given by hand: `student,item,marks,reason`, or the table that --csv
// wrote with its by-hand columns filled in.

namespace mazewalk {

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

    std::vector<Given> given;
    std::vector<Copied> copied;
};

bool is_adjustment_file(const Table& table);

/// One for each submission. Throws InputError.
std::vector<StudentsAdjustments> read_adjustments(std::string_view bytes, const Exercise& exercise,
                                                  std::span<const Submission> submissions,
                                                  Warnings& warnings);

/// Throws InputError for what only the program's own marks can show, such as a total over the maximum.
void adjust(Result& result, const StudentsAdjustments& adjustments);

}  // namespace mazewalk
