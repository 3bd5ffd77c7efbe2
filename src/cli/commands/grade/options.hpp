#pragma once

#include <list>

#include "cli/command.hpp"
#include "exercises/exercise.hpp"
#include "grader/intake/class_list.hpp"
#include "grader/report/gradebook/adjustments.hpp"
#include "grader/report/gradebook/gradebook_file.hpp"
#include "grader/report/report.hpp"
#include "support/os/files.hpp"

namespace mazewalk::cli {

/// The options that decide marks, but for --seed and --size.
std::vector<Option> marking_options();

/// Flags override the exercise, which is `usual` without --exercise.
Settings settings_of(const Arguments& arguments, const Exercise& usual, Console& console);

// Whom `grade` marks.

std::vector<Option> class_options();

/// The students of --class, and then the operands.
ClassList class_of(const Arguments& arguments, Console& console);

/// The part that --shard names.
std::span<const Submission> shard_of(const std::vector<Submission>& all, const Arguments& arguments);

/// The options that each name one file for `grade` to write.
std::vector<Option> report_options();
/// Throws Error if a report for one submission is asked of another number.
void check_report_options(const Arguments& arguments, std::size_t submissions);

/// This command line, for a shell, without --adjust.
std::string command_to_mark_again(const Arguments& arguments);
/// A digest of where the submissions lie.
std::string place_digest(const Arguments& arguments);

/// The reports that were asked for, on their way into files, which appear only when they are whole.
class ReportFiles {
public:
    ReportFiles(const Arguments& arguments, const ReportContext& context);

    void add(const Result& result);
    /// All are written to the end before any is put in place.
    void finish();

private:
    struct Open {
        Open(const std::string& path, MakeReport make, const ReportContext& context);

        os::AtomicFile file;
        Sink sink;
        std::unique_ptr<Report> report;
    };

    std::list<Open> reports_;
};

std::vector<Option> teachers_file_options();

/// The tables that a teacher gives `grade`. Its errors name their file, and come before anything is written.
class TeachersFiles {
public:
    TeachersFiles(const Arguments& arguments, const ClassList& students, const Rubric& rubric,
                  Console& console);

    /// Throws Error if one of the command's outputs would replace what a person has typed.
    void guard_outputs(const Command& command) const;

    const std::vector<StudentsAdjustments>& adjustments() const { return adjustments_; }
    /// Whether `apply` and `filled_gradebook` have anything to refuse.
    bool may_refuse_marks() const { return arguments_.has("adjust") || gradebook_; }
    /// Adjusts the result, and enters its total.
    void apply(std::size_t student, Result& result);
    std::optional<std::string> filled_gradebook() const;
    std::vector<std::string> remarks() const;

private:
    const Arguments& arguments_;
    const ClassList& students_;
    const Rubric& rubric_;
    std::vector<StudentsAdjustments> adjustments_;
    std::optional<GradebookFile> gradebook_;
};

}  // namespace mazewalk::cli
