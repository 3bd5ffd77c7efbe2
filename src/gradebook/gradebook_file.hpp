#pragma once

#include "grade/result.hpp"
#include "gradebook/roster.hpp"
#include "submission/class_list.hpp"

namespace mazewalk {

/// The table that a teacher downloaded from a platform, while its one column is filled in.
class GradebookFile {
public:
    /// `column` is a title or a whole heading. Throws InputError.
    GradebookFile(std::string_view bytes, const std::optional<std::string>& column, const ClassList& students,
                  const Exercise& exercise);

    /// What does not fit between the gradebook and the class.
    const std::vector<std::string>& warnings() const { return warnings_; }

    void fill(std::size_t student, const Result& result);
    std::string bytes() const { return with_numbers(table_, column_.index, totals_); }
    /// Whose totals are left out, cut or incomplete.
    std::vector<std::string> remarks() const;

private:
    void check_sides(const Roster& roster);
    void check_maximum(const Exercise& exercise);

    Table table_;
    Gradebook book_;
    GradeColumn column_;
    std::vector<std::optional<std::size_t>> students_;  ///< For each row of the book.
    std::map<std::size_t, std::string> totals_;         ///< By row of the table.
    std::vector<std::string> warnings_;
    std::map<std::string, std::vector<std::string>> names_by_remark_;
};

}  // namespace mazewalk
