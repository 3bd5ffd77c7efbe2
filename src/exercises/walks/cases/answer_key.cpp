#include "exercises/walks/cases/answer_key.hpp"

#include <algorithm>

#include "exercises/file/exercise_file.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

Examples examples_in(const WalkLevel& level) {
    Examples examples;
    for (const WalkTest& test : level.tests)
        if (test.teachers) examples.push_back({&test.world(), *test.teachers});
    return examples;
}

std::size_t index_of(const Task& task) {
    return &task.level() - task.exercise().levels.data();
}

Exercise fitted_to(const WalkPlan& plan) {
    std::vector<Examples> by_level(plan.exercise->levels.size());
    for (const WalkLevel& level : plan.levels) by_level[index_of(level.task)] = examples_in(level);
    return fitted_to(*plan.exercise, by_level);
}

/// A bonus that the reference lacks keeps in step with the level whose rules it shared.
Exercise with_bonus_in_step(const WalkPlan& plan, Exercise before) {
    Exercise exercise = *plan.exercise;
    for (const WalkLevel& lacking : plan.levels) {
        const Walker* walker = lacking.task.walker();
        const Level* twin = walker != nullptr ? before.level_for(walker->twin) : nullptr;
        if (twin != nullptr && examples_in(lacking).empty() && twin->rules == lacking.task.level().rules)
            exercise.levels[index_of(lacking.task)].rules = exercise.level_for(walker->twin)->rules;
    }
    return exercise;
}

/// The unread lines that stand in each of the teacher's outputs beside a map that can be read.
Lines fixed_lines_of(const WalkLevel& level) {
    constexpr std::size_t enough_outputs = 10;
    if (level.tests.size() < enough_outputs) return {};
    Lines fixed;
    for (const WalkTest& test : level.tests) {
        const Answer answer = read_answer(level.task, test.world(), *test.teachers);
        if (!answer.map.has_size(test.world().size())) return {};
        if (&test == level.tests.data()) fixed = answer.layout.unread;
        std::erase_if(fixed, [&](const std::string& line) {
            return std::ranges::count(answer.layout.unread, line) == 0;
        });
    }
    return fixed;
}

/// Where the exercise does not give the teacher's outputs, makes those the right answers. Gives how many
/// of them it does not give.
std::int64_t defer_to_teacher(WalkLevel& level) {
    const auto differing = std::ranges::count_if(level.tests, [](const WalkTest& test) {
        return test.teachers && !Sample(test.question, *test.teachers).is_exact();
    });
    if (differing == 0) return 0;
    const Lines fixed = fixed_lines_of(level);
    for (WalkTest& test : level.tests)
        test.question = question_answered_by(level.task, test.world(), *test.teachers, fixed);
    return differing;
}

bool differs_only_by_detours(const WalkLevel& level) {
    Exercise lenient = level.task.exercise();
    Level& changed = lenient.levels[index_of(level.task)];
    if (!changed.disputed) return false;
    changed.disputed->accepts_detours = true;
    return accepts({lenient, changed}, examples_in(level));
}

/// The first of the teacher's lines that mazewalk cannot interpret, among the fixed ones or among the others.
std::string_view first_unread_line(const WalkPlan& plan, bool fixed) {
    for (const WalkLevel& level : plan.levels)
        for (const WalkTest& test : level.tests)
            for (const std::string& line : test.question->right.layout.unread)
                if (!trim(line).empty() &&
                    (std::ranges::count(test.question->fixed_lines, line) > 0) == fixed)
                    return line;
    return "";
}

/// Defers to the teacher at each level, and gives what she should know of that.
std::string defer_to_teacher(WalkPlan& plan) {
    std::vector<std::string> levels;
    bool takes_detours = false;
    for (WalkLevel& level : plan.levels) {
        const std::int64_t differing = defer_to_teacher(level);
        if (differing == 0) continue;
        levels.push_back(
            formatted("{} ({} of {} outputs)", level.task.level().name, differing, level.tests.size()));
        takes_detours = takes_detours || differs_only_by_detours(level);
    }
    if (levels.empty()) return "";
    std::string text = formatted(
        "\nNo settings reproduce it at {}. Students see the difference there, but no rule is named.",
        join(levels, ", "));
    if (const std::string_view fixed = first_unread_line(plan, true); !fixed.empty())
        text += formatted("\nLines that it always prints, such as {}, are layout, which students must copy.",
                          in_quotes(fixed));
    if (const std::string_view unread = first_unread_line(plan, false); !unread.empty())
        text += formatted(
            "\nLines that mazewalk cannot interpret, such as {}, are compared exactly and in order.",
            in_quotes(unread));
    if (takes_detours)
        text +=
            "\nIt takes detours, which students must now copy; detours = \"either\" in an exercise file "
            "accepts any.";
    return text;
}

}  // namespace

AnswerKey::AnswerKey(const Settings& settings, std::unique_ptr<Program> reference,
                     std::vector<std::string>& warnings)
    : reference_(reference ? std::make_unique<Reference>(std::move(reference)) : nullptr),
      is_the_exercise_alone_(!reference_ && !settings.suite),
      plan_(answered_plan(settings.exercise, settings, warnings)),
      seed_(settings.seed) {
    if (is_the_exercise_alone_) return;
    // Other rules put worlds in other situations, so the tests are chosen again.
    std::vector<std::string> said_before;
    if (const Exercise fitted = fitted_to(plan_); fitted != settings.exercise)
        plan_ = answered_plan(fitted, settings, said_before);
    if (reference_) {
        reference_->check_it_is_a_solution(plan_, warnings);
        if (const Exercise in_step = with_bonus_in_step(plan_, settings.exercise);
            in_step != *plan_.exercise) {
            plan_ = answered_plan(in_step, settings, said_before);
            reference_->check_it_is_a_solution(plan_, said_before);
        }
    }

    std::string differences = defer_to_teacher(plan_);
    if (const std::string changes = exercise_changes(settings.exercise, *plan_.exercise); !changes.empty())
        differences +=
            formatted("\nThe advice follows these lines of an exercise file, which reproduce {}:\n{}",
                      differences.empty() ? "it" : "the rest", trim_right(changes));
    if (!differences.empty())
        warnings.push_back(formatted("the {} differs from the exercise, and decides what is right.{}",
                                     reference_ ? "reference" : "suite", differences));
}

WalkPlan AnswerKey::answered_plan(const Exercise& exercise, const Settings& settings,
                                  std::vector<std::string>& warnings) {
    WalkPlan plan = make_plan(exercise, settings, warnings);
    if (reference_) reference_->answer_all(plan, warnings);
    return plan;
}

std::optional<WalkTest> AnswerKey::test_in(World world, const WalkTest& like) {
    const Task& task = like.question->task;
    WalkTest test = test_of(task, walked(task, std::move(world)), like.size);
    // A suite's own outputs say nothing about other worlds, unless they follow the rules.
    if (!reference_ || !like.teachers)
        return like.question->follows_rules ? std::optional(test) : std::nullopt;

    test.teachers = reference_->try_output(test.invocation());
    if (!test.teachers) return std::nullopt;
    if (like.question->follows_rules)
        return Sample(test.question, *test.teachers).is_exact() ? std::optional(test) : std::nullopt;
    test.question = question_answered_by(task, test.world(), *test.teachers, like.question->fixed_lines);
    return test;
}

std::vector<WalkTest> AnswerKey::fresh_tests(std::size_t level) {
    constexpr int at_base_size = 140;
    constexpr int at_other_sizes = 10;
    std::vector<WalkTest> fresh;
    const auto& [task, tests] = plan_.levels[level];
    for (const int size : plan_.sizes()) {
        const auto like = std::ranges::find(tests, size, &WalkTest::size);
        if (like == tests.end()) continue;
        for (WalkedWorld& made :
             marking_worlds(task, size > 0 ? std::optional(Size{size, size}) : std::nullopt,
                            size == plan_.base_size ? at_base_size : at_other_sizes, seed_ + 1))
            if (std::optional<WalkTest> test = test_in(std::move(made.world), *like))
                fresh.push_back(std::move(*test));
    }
    return fresh;
}

std::string AnswerKey::output(const WalkLevel& level, const World& world) {
    const WalkTest test{.question = question_for(level.task, world),
                        .size = plan_.base_size,
                        .input = level.task.input(world)};
    return reference_ && level.tests.at(0).teachers ? reference_->output(plan_, test)
                                                    : test.question->right.text;
}

}  // namespace mazewalk
