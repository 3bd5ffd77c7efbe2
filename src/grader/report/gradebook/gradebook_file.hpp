#pragma once

#include "grader/intake/class_list.hpp"
#include "grader/model/result.hpp"
#include "grader/report/gradebook/roster.hpp"

namespace mazewalk {

/// What to do if the column is out of another number than the exercise.
enum class Scale : std::uint8_t { unsaid, none, column };

/// The teacher's say in how a gradebook is filled.
struct Filling {
    std::optional<std::string> column;  ///< A title or a whole heading.
    Scale scale = Scale::unsaid;
    bool replaces_marks = false;
};

/// The most that a total can be, with the marks by hand.
struct Maximum {
    Hundredths with_bonus = 0;
    Hundredths without_bonus = 0;
};

/// The platform whose gradebook the table is; null if there is none.
const Platform* platform_of(const Table& table);

/// The table that a teacher downloaded from a platform, while its one column is filled in.
class GradebookFile {
public:
    /// Throws InputError.
    GradebookFile(std::string_view bytes, const Filling& filling, const ClassList& students, Maximum maximum);

    /// What does not fit between the gradebook and the class.
    const std::vector<std::string>& warnings() const { return warnings_; }

    void fill(std::size_t student, const Result& result);
    /// Throws InputError if a cell has another mark already, and the teacher has not said to replace it.
    std::string bytes() const;
    /// Whose totals are left out or cut.
    std::vector<std::string> remarks() const;

private:
    void check_sides(const Roster& roster);
    void settle_scale(Scale wish, Maximum maximum);
    /// Why the row must stay as it is; empty if it need not.
    std::string reason_to_leave(const GradeRow& row, const Result& result) const;
    void enter(const GradeRow& row, std::int64_t number);
    std::string description_of(const GradeRow& row) const;

    Table table_;
    Gradebook book_;
    GradeColumn column_;
    bool replaces_marks_;
    bool has_percent_signs_ = false;
    std::int64_t times_ = 1, divided_by_ = 1;           ///< These turn a total into the number in its cell.
    std::vector<std::optional<std::size_t>> students_;  ///< There is one for each row of the book.
    std::map<std::size_t, std::string> totals_;         ///< The key is a row of the table.
    std::map<std::int64_t, std::string> replaced_;      ///< The old and the new mark, by line.
    std::vector<std::string> warnings_;
    std::map<std::string, std::vector<std::string>> names_by_remark_;
};

/// A cell that is filled in one gradebook and empty in the other, in words; empty if there is none.
std::string cell_only_in(std::string_view earlier_bytes, std::string_view later_bytes);

}  // namespace mazewalk
