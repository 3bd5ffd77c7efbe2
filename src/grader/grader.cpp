#include "grader/grader.hpp"

#include <algorithm>

#include "grader/languages/scanner.hpp"
#include "grader/mark/mark.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

Remarks on_a_choice(const std::string& file, std::string_view what, const std::vector<std::string>& others) {
    if (others.empty()) return {};
    return {.review = {{Reason::choice_of_file,
                        printable(formatted("{} was marked, {} {}.", file, what, join(others, ", ")))}}};
}

Remarks on_attempts(const std::string& file, const std::vector<std::string>& attempts) {
    if (attempts.empty()) return {};
    const bool is_earlier =
        std::any_of(attempts.begin() + 1, attempts.end(),
                    [&](const std::string& attempt) { return file.starts_with(attempt + '/'); });
    return {.review = {
                {Reason::choice_of_file,
                 printable(is_earlier
                               ? formatted("The last of {} attempts, {}, has no program, so {} was marked.",
                                           attempts.size(), attempts[0], file)
                               : formatted("The last of {} attempts, {}, counts.", attempts.size(),
                                           attempts[0]))}}};
}

Remarks on_unread_files(const std::vector<std::string>& unread, const Result& result) {
    if (unread.empty()) return {};
    Remarks remarks{{formatted("Passed over: {}.", joined_with_and(unread))}};
    if (!result.has_full_marks()) remarks.review.push_back({Reason::choice_of_file, remarks.notes[0]});
    return remarks;
}

Remarks on_low_marks(const Result& result) {
    if (result.obstacle || 4 * result.total() >= result.most()) return {};
    std::string text = "The program builds, but earns under a quarter of the marks.";
    const auto faulty = std::ranges::find(result.levels(), false,
                                          [](const LevelResult& level) { return level.faults.empty(); });
    if (faulty != result.levels().end())
        text += formatted(" Its first fault: {}.", faulty->faults[0].mistake.name);
    return {.review = {{Reason::no_marks, text}}};
}

/// All that can be told from the source, without building it.
Result as_handed_in(const Toolchain& toolchain, std::string_view answers_heading) {
    constexpr std::size_t most_bytes = 1 << 20;
    const SourceFiles& files = toolchain.files().files;
    Result result{.file = toolchain.files().path, .style = toolchain.style_advice()};
    std::size_t bytes = 0;
    for (const SourceFile& file : files) {
        std::string text = file.bytes.empty() ? normalised_source(file.content) : file.content;
        const bool is_data = &file != files.data() && file.path.empty() && is_document(file.name);
        if (is_data || contains(text, '\0') || bytes > most_bytes) continue;
        bytes += text.size();
        if (const std::string answers = written_answers_in(text, answers_heading); !answers.empty())
            result.written_answers += (result.written_answers.empty() ? "" : "\n\n") + valid_utf8(answers);
        result.sources.push_back({name_of(file), std::move(text)});
    }
    return result;
}

}  // namespace

void Grader::use_cache(const os::Path& folder, Digest settings) {
    cache_.emplace(folder, settings.add(std::to_string(static_cast<int>(host_.isolation()))), recipe_.run);
}

Result Grader::unmarked(Result result, const Unmarkable& problem, bool is_unseen) const {
    result.obstacle = {problem.what(), problem.cause, is_unseen};
    result.marking.levels = blank_levels(rubric());
    result.marking.remarks.review.push_back({Reason::not_marked, printable(problem.what())});
    return result;
}

void Grader::grade_program(std::unique_ptr<Toolchain> toolchain, int workers, const SaveResult& save) const {
    if (std::optional<Result> kept = cache_ ? cache_->find(toolchain->files()) : std::nullopt) {
        kept->is_from_cache = true;
        return save(std::move(*kept));
    }
    Result result = as_handed_in(*toolchain, rubric().policy.answers_heading);
    std::unique_ptr<Program> program;
    try {
        program = sandboxed_program(host_, sandbox::Author::student, std::move(toolchain),
                                    rubric().policy.limits, workers);
    } catch (const Unmarkable& problem) {
        return save(unmarked(std::move(result), problem, true));
    }
    const std::unique_ptr<Examiner> examiner = assignment_.examiner_for(*program);
    build_for(examiner->plan, *program, examiner->as_judge(), usual_checks(examiner->plan));
    const Build& build = program->built(examiner->plan.base_size());
    result.compiler_output = build.messages;

    if (build.command.empty()) {
        const bool has_crashed = build.failure == BuildFailure::compiler_crashed;
        result = unmarked(std::move(result), Unmarkable(std::string(text_of(build.failure))), has_crashed);
        result.marking.remarks.notes = build.advice;
        if (has_crashed) result.own_failure = text_of(build.failure);
    } else {
        const auto with = [&](Marking marking) {
            Result whole = result;
            whole.marking = std::move(marking);
            whole.marking.remarks += on_a_choice(result.file, "but it builds only without", build.left_out);
            return whole;
        };
        result = with(mark_and_explain(*examiner, [&](Marking marking, std::string_view lacking) {
            marking.remarks.notes.push_back(
                formatted("This feedback has no {}, because mazewalk itself failed while it looked for them. "
                          "That is not your doing, and changes no mark.",
                          lacking));
            save(with(std::move(marking)));
        }));
    }

    // Writing to the cache may fail yet, and a compiler that was stopped may do better the next time.
    save(result);
    if (cache_ && (!build.command.empty() || build.failure == BuildFailure::refused))
        cache_->keep(program->files(), result);
}

void Grader::grade(const Submission& submission, int workers, const os::Save& save) const {
    try {
        const Opened handed_in = with_archives_opened(submission.list_files());
        std::unique_ptr<Toolchain> toolchain = toolchain_for(handed_in, recipe_);
        const std::vector<std::string> passed_over = toolchain->files().passed_over;
        grade_program(std::move(toolchain), workers, [&](Result result) {
            // The program, or a part of it, may have been in a file that could not be read.
            if (result.obstacle && !handed_in.unread.empty()) result.obstacle->is_unseen = true;
            for (const Remarks& more : {on_attempts(result.file, submission.attempts),
                                        on_a_choice(result.file, "and not", passed_over),
                                        on_unread_files(handed_in.unread, result), on_low_marks(result)})
                result.marking.remarks += more;
            save(bytes_of(result));
        });
    } catch (const Unmarkable& problem) {
        save(bytes_of(unmarked({}, problem, true)));
    }
}

Result Grader::result_of(const Submission& submission, const os::JobOutcome& outcome, bool is_alone) const {
    if (!outcome.saved && !outcome.is_a_bug)
        throw Error(is_alone ? outcome.failure
                             : formatted("marking {}: {}", submission.label, outcome.failure));
    Result result = outcome.saved
                        ? result_from(*outcome.saved)
                        : unmarked({}, Unmarkable("mazewalk itself failed on it", "mark it by hand"), true);
    if (!outcome.failure.empty()) result.own_failure = outcome.failure;
    // A report with only this in it would pass for a mark of 0.
    if (is_alone && result.is_unseen() && !result.own_failure.empty())
        throw Error(formatted("mazewalk or the compiler failed on {} ({}); try again, or mark it by hand",
                              submission.label, result.own_failure));

    result.student = submission.label;
    result.id = submission.student.id;
    result.late = submission.late;
    for (const auto& [name, most] : rubric().policy.by_hand) result.by_hand.push_back({name, most});
    std::ranges::stable_sort(result.marking.remarks.review, {}, &ReviewItem::reason);
    return result;
}

void Grader::grade_all(std::span<const Submission> submissions, int jobs,
                       const std::function<void(Result)>& take) const {
    // With fewer submissions than cores, each one spreads its levels over the spare ones.
    const int workers = std::max(1, jobs / static_cast<int>(std::max<std::size_t>(submissions.size(), 1)));
    // Cores fall idle as a class comes to its end.
    const auto workers_for = [&](std::size_t index) {
        return index + jobs >= submissions.size() ? std::clamp(2, workers, jobs) : workers;
    };
    os::run_in_processes(
        submissions.size(), jobs,
        [&](std::size_t index, const os::Save& save) { grade(submissions[index], workers_for(index), save); },
        [&](std::size_t index, const os::JobOutcome& outcome) {
            take(result_of(submissions[index], outcome, submissions.size() == 1));
        });
}

}  // namespace mazewalk
