#include "exercises/walks/cases/reference.hpp"

#include <algorithm>

#include "exercises/walks/examiner.hpp"
#include "grader/intake/archives.hpp"
#include "grader/languages/program_files.hpp"
#include "grader/mark/mark.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

[[noreturn]] void refuse_reference(const WalkPlan& plan, const WalkTest& test, std::string_view fault,
                                   std::string_view fix) {
    throw Error(
        formatted("the reference {} at {}{} on this input; {}\n{}", fault, test.question->task.level().name,
                  test.size > 0 ? " with " + plan.size_text(test.size) : "", fix, trim_right(test.input)));
}

/// In a look that mazewalk does not know, a map is at least a line for each row.
bool draws_a_map(const Answer& answer, Size size) {
    return !answer.map.cells.empty() || std::ssize(answer.layout.unread) >= size.rows;
}

/// A larger map may be the right one inside a border, but then the start has moved.
bool is_of_another_size(const Task& task, const World& world, const Answer& answer) {
    const Lines& rows = answer.map.cells;
    if (rows.empty() || !answer.map.frame.empty()) return false;
    const Size size = world.size();
    return std::ssize(rows) + std::ssize(answer.layout.unread) < size.rows ||
           std::ssize(rows[0]) < size.columns ||
           (std::ssize(rows[0]) > size.columns && answer.map.at(*world.start) == task.symbols().start);
}

bool share_a_run(const Lines& one, const Lines& other, std::ptrdiff_t length) {
    for (auto first = one.begin(); one.end() - first >= length; ++first)
        if (std::search(other.begin(), other.end(), first, first + length) != other.end()) return true;
    return false;
}

}  // namespace

std::optional<std::string> Reference::try_output(const Invocation& invocation) {
    const std::lock_guard lock(mutex_);
    sandbox::RunResult result = program_->run(0, invocation, {});
    return result.verdict == sandbox::Verdict::exited ? std::optional(std::move(result.output))
                                                      : std::nullopt;
}

std::string Reference::output(const WalkPlan& plan, const WalkTest& test) {
    std::optional<std::string> text = try_output(test.invocation());
    if (!text || (text->empty() && !test.question->task.level().bonus))
        refuse_reference(plan, test, "crashes, hangs or prints nothing", "fix it first");
    return std::move(*text);
}

void Reference::answer_all(WalkPlan& plan, std::vector<std::string>& warnings) {
    build_for(plan_of(plan), *program_, std::bind_front(judge_report, false), {});
    if (plan.sizes().size() > 1 && !program_->is_resizable() && program_->is_built(plan.base_size)) {
        warnings.push_back(
            formatted("the reference's size cannot be changed, so everyone is tested at {} alone",
                      plan.size_text(plan.base_size)));
        for (WalkLevel& level : plan.levels)
            std::erase_if(level.tests, [&](const WalkTest& test) { return test.size != plan.base_size; });
    }
    for (const int size : plan.sizes())
        if (!program_->is_built(size))
            throw Error("the reference does not compile; fix it first\n" + program_->built(size).messages);
    for (WalkLevel& level : plan.levels) {
        for (WalkTest& test : level.tests) {
            const auto [known, is_new] =
                outputs_.try_emplace({level.task.level().number, test.size, test.input});
            if (is_new) known->second = output(plan, test);
            test.teachers = known->second;
            test.also_right.clear();
        }
    }
}

bool Reference::draws_a_walk(const WalkPlan& plan, const WalkTest& test, const Answer& answer) {
    const World& world = test.world();
    if (!answer.map.cells.empty()) return shows_a_walk(test.question->task, world, answer.map);
    if (!draws_a_map(answer, world.size())) return false;
    // In an unknown look, a walk is whatever differs from the reference's own drawing of the bare map.
    const Level& first = plan.exercise->levels[0];
    if (first.walker != nullptr) return true;
    WalkTest drawing = test;
    drawing.question = question_for({*plan.exercise, first}, world);
    const Answer bare =
        read_answer({*plan.exercise, first}, world, try_output(drawing.invocation()).value_or(""));
    return !share_a_run(answer.layout.unread, bare.layout.unread, world.size().rows);
}

void Reference::check_it_is_a_solution(WalkPlan& plan, std::vector<std::string>& warnings) {
    for (auto& [task, tests] : plan.levels) {
        int most_rows = 0;
        for (const WalkTest& test : tests) most_rows = std::max(most_rows, test.world().size().rows);
        bool has_map = tests.empty();
        bool needs_walk = false;
        bool has_walk = false;
        const WalkTest* misshapen = nullptr;
        for (const WalkTest& test : tests) {
            const Size size = test.world().size();
            const Answer answer = read_answer(task, test.world(), *test.teachers);
            // A few stray lines could pass for a small map, but not for the largest.
            has_map = has_map || (size.rows == most_rows && draws_a_map(answer, size));
            if (is_of_another_size(task, test.world(), answer) &&
                (misshapen == nullptr || test.input.size() < misshapen->input.size()))
                misshapen = &test;
            if (has_walk || !shows_a_walk(task, test.world(), test.question->right.map)) continue;
            needs_walk = true;
            has_walk = draws_a_walk(plan, test, answer);
        }
        const std::string_view name = task.level().name;
        if (has_map && (has_walk || !needs_walk)) {
            if (misshapen != nullptr)
                refuse_reference(plan, *misshapen, "draws a map of another size",
                                 "fix it, or give its size with --size");
        } else if (task.level().bonus) {
            warnings.push_back(
                formatted("the reference has no {}, so mazewalk's own rules decide the bonus", name));
            for (WalkTest& test : tests) test.teachers.reset();
        } else {
            throw Error(
                formatted("the reference draws no {} at {}; give a finished solution, or leave that level "
                          "out in an exercise file",
                          has_map ? "walk" : "map", name));
        }
    }
}

}  // namespace mazewalk
