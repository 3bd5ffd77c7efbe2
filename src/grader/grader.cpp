#include "grader/grader.hpp"

#include <algorithm>

#include "grader/languages/scanner.hpp"
#include "grader/languages/toolchain.hpp"
#include "grader/model/result_bytes.hpp"
#include "support/format.hpp"
#include "support/stopwatch.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

std::vector<os::Path> with_answers(std::vector<os::Path> secrets, const Settings& settings) {
    for (const std::optional<os::Path>& path : {settings.reference, settings.suite})
        if (path) secrets.push_back(*path);
    return secrets;
}

void review_choice(std::string_view what, const std::vector<std::string>& files, Result& result) {
    if (!files.empty())
        result.review.push_back(
            {Reason::choice_of_file,
             printable(formatted("{} was marked, {} {}.", result.file, what, join(files, ", ")))});
}

void review_attempts(const std::vector<std::string>& attempts, Result& result) {
    if (attempts.empty()) return;
    const bool is_earlier =
        std::any_of(attempts.begin() + 1, attempts.end(),
                    [&](const std::string& attempt) { return result.file.starts_with(attempt + '/'); });
    result.review.push_back(
        {Reason::choice_of_file,
         printable(is_earlier
                       ? formatted("The last of {} attempts, {}, has no program, so {} was marked.",
                                   attempts.size(), attempts[0], result.file)
                       : formatted("The last of {} attempts, {}, counts.", attempts.size(), attempts[0]))});
}

/// The program, or a part of it, may have been in one of those files.
void review_unread(const std::vector<std::string>& unread, Result& result) {
    if (unread.empty()) return;
    const std::string sentence = formatted("Passed over: {}.", joined_with_and(unread));
    result.notes.push_back(sentence);
    if (!result.has_full_marks()) result.review.push_back({Reason::choice_of_file, sentence});
    result.is_unseen = !result.problem.empty();
}

void add_sources(const SourceFiles& files, Result& result) {
    constexpr std::size_t most_bytes = 1 << 20;
    std::size_t bytes = 0;
    for (const SourceFile& file : files) {
        std::string text = file.bytes.empty() ? normalised_source(file.content) : file.content;
        const bool is_data = &file != files.data() && file.path.empty() && is_document(file.name);
        if (is_data || contains(text, '\0') || bytes > most_bytes) continue;
        bytes += text.size();
        if (const std::string answers = written_answers_in(text); !answers.empty())
            result.written_answers += (result.written_answers.empty() ? "" : "\n\n") + valid_utf8(answers);
        result.sources.push_back({name_of(file), std::move(text)});
    }
}

void review_low_marks(Result& result) {
    if (!result.problem.empty() || 4 * result.total() >= result.most()) return;
    std::string text = "The program builds, but earns under a quarter of the marks.";
    const auto faulty = std::ranges::find(result.levels, false,
                                          [](const LevelResult& level) { return level.faults.empty(); });
    if (faulty != result.levels.end())
        text += formatted(" Its first fault: {}.", faulty->faults[0].mistake.name);
    result.review.push_back({Reason::no_marks, text});
}

void leave_unmarked(const Unmarkable& problem, Result& result) {
    result.problem = problem.what();
    result.cause_of_problem = problem.cause;
    result.review.push_back({Reason::not_marked, printable(result.problem)});
}

}  // namespace

Grader::Grader(Settings settings, std::optional<sandbox::Isolation> isolation, std::vector<os::Path> secrets)
    : settings_(std::move(settings)), host_(isolation, with_answers(std::move(secrets), settings_)) {
    check_run_command(settings_.recipe());
    marker_ = settings_.exercise.games
                  ? make_wumpus_marker(settings_)
                  : make_walk_marker(settings_, open_reference(host_, settings_), warnings_);
}

Result Grader::mark(std::unique_ptr<Toolchain> toolchain, int workers, const Checkpoint& checkpoint) {
    Result result{
        .file = toolchain->files().path, .levels = blank_levels(), .style = toolchain->style_advice()};
    try {
        const std::unique_ptr<Program> program = sandboxed_program(
            host_, sandbox::Author::student, std::move(toolchain), settings_.exercise.limits, workers);
        const Build& build = marker_->build(*program);
        result.compiler_output = build.messages;
        if (build.command.empty()) {
            result.notes = build.advice;
            result.is_unseen = build.failure == BuildFailure::compiler_crashed;
            if (result.is_unseen) result.own_failure = text_of(build.failure);
            throw Unmarkable(std::string(text_of(build.failure)));
        }
        review_choice("but it builds only without", build.left_out, result);
        const Stopwatch stopwatch;
        marker_->mark(*program, workers, result, checkpoint);
        if (result.levels.size() == 1) result.levels[0].seconds = stopwatch.seconds();
        result.runs += program->runs();
    } catch (const Unmarkable& problem) {
        leave_unmarked(problem, result);
    }
    return result;
}

void Grader::grade(const Submission& submission, int workers, const os::Save& save) {
    try {
        const Opened handed_in = with_archives_opened(submission.list_files());
        std::unique_ptr<Toolchain> toolchain = toolchain_for(handed_in, settings_.recipe());
        const ProgramFiles program = toolchain->files();
        const auto complete_and_save = [&](Result result) {
            add_sources(program.files, result);
            review_attempts(submission.attempts, result);
            review_choice("and not", program.passed_over, result);
            review_unread(handed_in.unread, result);
            review_low_marks(result);
            save(bytes_of(result));
        };
        const Checkpoint checkpoint = [&](Result result, std::string_view lacking) {
            result.notes.push_back(
                formatted("This feedback has no {}, because mazewalk itself failed while it looked for "
                          "them. That is not your doing, and changes no mark.",
                          lacking));
            complete_and_save(std::move(result));
        };
        const auto mark_it = [&] {
            Result result = mark(std::move(toolchain), workers, checkpoint);
            // Writing to the cache may fail yet.
            if (cache_) complete_and_save(result);
            return result;
        };
        complete_and_save(cache_ ? cache_->result_for(program, mark_it) : mark_it());
    } catch (const Unmarkable& problem) {
        Result result{.is_unseen = true, .levels = blank_levels()};
        leave_unmarked(problem, result);
        save(bytes_of(result));
    }
}

Result Grader::result_of(const Submission& submission, const os::JobOutcome& outcome, bool is_alone) const {
    Result result{.is_unseen = true, .levels = blank_levels()};
    if (outcome.saved)
        result = result_from(*outcome.saved);
    else if (!outcome.is_a_bug)
        throw Error(is_alone ? outcome.failure
                             : formatted("marking {}: {}", submission.label, outcome.failure));
    else
        leave_unmarked(Unmarkable("mazewalk itself failed on it", "mark it by hand"), result);
    if (!outcome.failure.empty()) result.own_failure = outcome.failure;
    // A report with only this in it would pass for a mark of 0.
    if (is_alone && result.is_unseen && !result.own_failure.empty())
        throw Error(formatted("mazewalk or the compiler failed on {} ({}); try again, or mark it by hand",
                              submission.label, result.own_failure));
    result.student = submission.label;
    result.id = submission.student.id;
    result.late = submission.late;
    for (const auto& [name, most] : settings_.exercise.by_hand) result.by_hand.push_back({name, most});
    std::ranges::stable_sort(result.review, {}, &ReviewItem::reason);
    return result;
}

void Grader::grade_all(std::span<const Submission> submissions, int jobs,
                       const std::function<void(Result)>& take) {
    // With fewer submissions than cores, each one spreads its levels over the spare ones.
    const int workers = std::max(1, jobs / static_cast<int>(std::max<std::size_t>(submissions.size(), 1)));
    os::run_in_processes(
        submissions.size(), jobs,
        [&](std::size_t index, const os::Save& save) { grade(submissions[index], workers, save); },
        [&](std::size_t index, const os::JobOutcome& outcome) {
            take(result_of(submissions[index], outcome, submissions.size() == 1));
        });
}

}  // namespace mazewalk
