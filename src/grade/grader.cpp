#include "grade/grader.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "os/interrupt.hpp"
#include "submission/archives.hpp"
#include "support/format.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

std::vector<os::Path> answers_in(const Settings& settings) {
    std::vector<os::Path> answers;
    for (const std::optional<os::Path>& path : {settings.reference, settings.suite})
        if (path) answers.push_back(*path);
    return answers;
}

void review_choice(std::string_view what, const std::vector<std::string>& files, Result& result) {
    if (!files.empty())
        result.review.push_back(
            {Reason::choice_of_file,
             printable(formatted("{} was marked, {} {}.", result.file, what, join(files, ", ")))});
}

}  // namespace

Grader::Grader(Settings settings, std::optional<sandbox::Isolation> isolation)
    : settings_(std::move(settings)), host_(isolation, answers_in(settings_)) {
    check_run_command(settings_.recipe());
    if (!host_.caveat().empty()) warnings_.push_back(host_.caveat());
    marker_ = settings_.exercise.games
                  ? make_wumpus_marker(settings_)
                  : make_walk_marker(settings_, open_reference(host_, settings_), warnings_);
}

Result Grader::grade(const Submission& submission, int lanes) {
    Result result{.student = submission.student,
                  .id = submission.id,
                  .late = submission.late,
                  .levels = marker_->blank_levels(),
                  .by_hand = settings_.exercise.by_hand};
    try {
        std::unique_ptr<Toolchain> toolchain =
            toolchain_for(with_zips_opened(submission.list_files()), settings_.recipe());
        result.file = toolchain->files().path;
        result.style = toolchain->style_advice();
        review_choice("and not", toolchain->files().passed_over, result);
        const std::unique_ptr<Program> program = sandboxed_program(
            host_, sandbox::Author::student, std::move(toolchain), settings_.exercise.limits, lanes);
        const Build& build = marker_->build(*program);
        result.compiler_output = build.messages;
        if (build.command.empty()) throw Unmarkable("it does not compile");
        review_choice("but it builds only without", build.left_out, result);
        marker_->mark(*program, lanes, result);
        result.runs += program->runs();
    } catch (const Unmarkable& problem) {
        result.problem = problem.what();
        result.review.push_back({Reason::not_marked, printable(result.problem)});
    }
    std::ranges::stable_sort(result.review, {}, &ReviewItem::reason);
    return result;
}

void Grader::grade_all(const std::vector<Submission>& submissions, int jobs,
                       const std::function<void(const Result&)>& take) {
    // With fewer submissions than cores, each one spreads its levels over the spare ones.
    const int lanes = std::max(1, jobs / static_cast<int>(std::max<std::size_t>(submissions.size(), 1)));
    std::mutex mutex;
    std::map<std::size_t, Result> waiting;
    std::size_t next = 0;
    parallel_for(submissions.size(), jobs, [&](std::size_t index, int) {
        os::throw_if_interrupted();
        Result result = grade(submissions[index], lanes);
        const std::lock_guard lock(mutex);
        waiting.emplace(index, std::move(result));
        for (; waiting.contains(next); ++next) take(waiting.extract(next).mapped());
    });
}

}  // namespace mazewalk
