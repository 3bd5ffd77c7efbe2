#include <unistd.h>

#include <algorithm>

#include "cli/commands/commands.hpp"
#include "cli/options/class_options.hpp"
#include "cli/options/common_options.hpp"
#include "cli/options/grade_settings.hpp"
#include "cli/options/report_options.hpp"
#include "cli/options/sandbox_options.hpp"
#include "cli/options/teachers_files.hpp"
#include "cli/terminal/feedback_colour.hpp"
#include "cli/terminal/progress_bar.hpp"
#include "exercise/built_in.hpp"
#include "grade/exercise_choice.hpp"
#include "grade/grader.hpp"
#include "gradebook/adjustments.hpp"
#include "os/identity.hpp"
#include "report/feedback.hpp"
#include "report/feedback_folder.hpp"
#include "report/student_list.hpp"
#include "submission/layout.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk::cli {
namespace {

void check_companions(const Arguments& arguments) {
    const auto needs = [&](std::string_view option, std::string_view other) {
        if (arguments.has(option) && !arguments.has(other))
            throw Error(formatted("--{} needs --{} too; see 'mazewalk grade --help'", option, other));
    };
    needs("layout", "class");
    needs("column", "gradebook");
    needs("gradebook-out", "gradebook");
    if (!arguments.has("list")) needs("gradebook", "gradebook-out");
    for (const std::string_view option : {"cache", "feedback"})
        if (const auto folder = arguments.text(option); folder && (folder->empty() || *folder == "-"))
            throw Error(formatted("--{} needs the name of a folder", option));
}

/// Of the whole class, so that all its shards agree.
const Exercise& usual_exercise(const std::vector<Submission>& all, const Arguments& arguments,
                               Console& console) {
    if (arguments.has("exercise") || arguments.has("run")) return default_exercise();
    std::vector<std::string> warnings;
    const Exercise& exercise = exercise_for(all, warnings);
    for (const std::string& warning : warnings) console.warn(warning);
    return exercise;
}

bool prints_text(const Arguments& arguments) {
    return std::ranges::none_of(grade_command().options, [&](const Option& option) {
        const std::optional<std::string> path = arguments.text(option.name);
        return option.writes == Writes::file && path && os::stream_named(*path) == STDOUT_FILENO;
    });
}

Status run_grade(const Arguments& arguments, Console& console) {
    check_companions(arguments);
    const ClassList students = class_of(arguments, console);
    const std::vector<Submission>& all = students.submissions;
    const Settings settings = settings_of(arguments, usual_exercise(all, arguments, console), console);
    const std::span<const Submission> shard = shard_of(all, arguments);
    const auto adjustments = adjustments_of(arguments, students, settings.exercise, console);
    std::optional<GradebookFile> gradebook = gradebook_of(arguments, students, settings.exercise, console);
    if (arguments.has("list")) {
        list_students(shard, settings.recipe(), console.out);
        console.note(formatted("mazewalk: {} in the layout {}", counted(std::ssize(all), "student"),
                               students.platform != nullptr ? students.platform->name : plain_layout));
        return Status::ok;
    }
    check_report_options(arguments, shard.size());
    const int jobs = jobs_of(arguments);
    Grader grader(settings, isolation_of(arguments));
    for (const std::string& warning : grader.warnings()) console.warn(warning);

    ReportFiles reports(arguments, {settings.exercise, settings.seed, shard.size(), grader.blank_levels()});
    std::optional<os::AtomicFile> gradebook_out;
    if (gradebook) gradebook_out.emplace(*arguments.text("gradebook-out"));
    std::optional<FeedbackFolder> pages;
    if (arguments.has("feedback")) pages.emplace(*arguments.text("feedback"), all);
    if (arguments.has("cache")) grader.use_cache(*arguments.text("cache"));

    const bool has_text = prints_text(arguments);
    std::size_t marked = 0;
    std::size_t with_full_marks = 0;
    const ProgressBar progress(console, shard.size());
    grader.grade_all(shard, jobs, [&](Result result) {
        const std::size_t student = shard.data() - all.data() + marked;
        adjust(result, adjustments[student]);
        reports.add(result);
        if (gradebook) gradebook->fill(student, result);
        if (pages) pages->write(student, result);
        progress.erase();
        if (has_text) console.out << (marked > 0 ? "\n" : "") << coloured_for_terminal(full_feedback(result));
        console.out.flush();
        progress.show(++marked);
        with_full_marks += result.has_full_marks() ? 1 : 0;
    });
    progress.erase();
    if (gradebook) {
        gradebook_out->write(gradebook->bytes());
        gradebook_out->close();
    }
    reports.finish();
    if (gradebook) gradebook_out->commit();

    if (has_text && arguments.has("class"))
        console.out << formatted("\n{} of {} students have full marks.\n", with_full_marks, marked);
    if (arguments.has("cache"))
        console.note(
            formatted("mazewalk: {} of {} results came from the cache", grader.results_from_cache(), marked));
    for (const std::string& remark : gradebook ? gradebook->remarks() : std::vector<std::string>())
        console.warn("in the gradebook, " + remark);
    return with_full_marks == marked ? Status::ok : Status::failed;
}

}  // namespace

Command grade_command() {
    std::vector<Option> options = marking_options();
    const auto add = [&](const std::vector<Option>& more) {
        options.insert(options.end(), more.begin(), more.end());
    };
    add(class_options());
    add({{"cache", "DIR", "Keep each result here, and mark only what has changed", 0,
          Writes::as_the_command_decides},
         jobs_option,
         {"seed", "S", "Mark on another set of random tests, which this number picks"},
         {"size", "N", "Test at this size in place of the exercise's own"},
         sandbox_option,
         no_sandbox_option});
    add(report_options());
    add({{"feedback", "DIR", "Write a page for each student, to send to them", 0,
          Writes::as_the_command_decides}});
    add(teachers_file_options());
    return {.name = "grade",
            .summary = "Mark students' programs, and say what is wrong, where, and how to mend it",
            .description =
                "A SUBMISSION is one student's source file, folder or zip file. mazewalk builds\n"
                "it and runs it on tests of its own, in a sandbox that keeps it from your files.\n"
                "A student needs no options. A teacher gives --class the download from a platform\n"
                "such as Canvas.",
            .operands = "SUBMISSION...",
            .most_operands = SIZE_MAX,
            .options = std::move(options),
            .example = "mazewalk grade a1.c",
            .run = run_grade};
}

}  // namespace mazewalk::cli
