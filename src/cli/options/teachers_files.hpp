#pragma once

#include "cli/command.hpp"
#include "gradebook/adjustments.hpp"
#include "gradebook/gradebook_file.hpp"

namespace mazewalk::cli {

std::vector<Option> teachers_file_options();

/// The tables that a teacher gives `grade`. Its errors name their file, and come before anything is written.
class TeachersFiles {
public:
    /// `levels` are those that will be marked, without marks.
    TeachersFiles(const Arguments& arguments, const ClassList& students, const Exercise& exercise,
                  const std::vector<LevelResult>& levels, Console& console);

    /// Throws Error if one of the command's outputs would replace what a person has typed.
    void guard_outputs(const Command& command) const;

    /// Whether `apply` and `filled_gradebook` have anything to refuse.
    bool may_refuse_marks() const { return arguments_.has("adjust") || gradebook_; }
    /// Adjusts the result, and enters its total.
    void apply(std::size_t student, Result& result);
    std::optional<std::string> filled_gradebook() const;
    std::vector<std::string> remarks() const;

private:
    const Arguments& arguments_;
    const ClassList& students_;
    std::vector<StudentsAdjustments> adjustments_;
    std::optional<GradebookFile> gradebook_;
};

}  // namespace mazewalk::cli
