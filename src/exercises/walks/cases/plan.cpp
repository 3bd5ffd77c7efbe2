#include "exercises/walks/cases/plan.hpp"

#include <algorithm>

#include "support/format.hpp"

namespace mazewalk {
namespace {

constexpr int tests_per_level = 252;
constexpr int tests_per_other_size = 20;

void add_generated(const WalkPlan& plan, WalkLevel& level, int size, int count, std::uint64_t seed) {
    const std::optional<Size> square = size > 0 ? std::optional(Size{size, size}) : std::nullopt;
    const int built_for = plan.exercise->has_fixed_size() ? size : 0;
    for (WalkedWorld& made : marking_worlds(level.task, square, count, seed))
        level.tests.push_back(test_of(level.task, std::move(made), built_for));
}

}  // namespace

std::vector<int> WalkPlan::sizes() const {
    std::vector<int> all = {base_size};
    for (const WalkLevel& level : levels)
        for (const WalkTest& test : level.tests)
            if (std::ranges::count(all, test.size) == 0) all.push_back(test.size);
    return all;
}

WalkTest test_of(const Task& task, WalkedWorld made, int size) {
    WalkTest test{.size = size,
                  .situation = std::move(made.situation),
                  .input = task.input(made.world),
                  .is_telling = made.is_telling};
    test.question = question_for(task, std::move(made.world), made.walk);
    return test;
}

Invocation WalkTest::invocation() const {
    const int number = question->task.level().number;
    return {size, number > 0 ? Lines{"-level", std::to_string(number)} : Lines(), input,
            question->right.text.size()};
}

CasePtr case_of(WalkTest test, std::size_t level, bool ignores_space) {
    const Question& question = *test.question;
    const bool has_other_readings =
        question.task.level().disputed.value_or(DisputedRules()) != DisputedRules();
    Case made{level,
              test.situation,
              test.invocation(),
              question.right.text,
              ignores_space || has_other_readings || !test.also_right.empty(),
              test.is_telling,
              question.follows_rules};
    made.question = std::move(test);
    return std::make_shared<const Case>(std::move(made));
}

const WalkTest& walk_test_of(const Case& test) {
    return std::any_cast<const WalkTest&>(test.question);
}

Plan plan_of(const WalkPlan& plan) {
    const Exercise& exercise = *plan.exercise;
    Plan made{.rubric = rubric_of(exercise),
              .terms = {"map", "walk", plan.levels[0].task.notation(), exercise.building.size_macro,
                        plan.base_size},
              .alphabet = {.symbols = "", .marks = {exercise.symbols.path, exercise.symbols.dead_end}},
              .size_as_handed_out = exercise.size};
    made.level_flag = "-level";
    for (const auto kind : CellSymbols::kinds) made.alphabet.symbols += exercise.symbols.*kind;
    for (std::size_t level = 0; level < plan.levels.size(); ++level) {
        Cases& cases = made.cases.emplace_back();
        for (const WalkTest& test : plan.levels[level].tests)
            cases.push_back(case_of(test, level, plan.ignores_space));
        made.rubric.levels[level].has_tests = !cases.empty();
        // A teacher's own output may be in other symbols than the exercise's.
        if (!cases.empty() && !cases[0]->is_by_the_rules) made.terms.notation.clear();
    }
    return made;
}

std::string WalkPlan::size_text(int size) const {
    return formatted("{} = {}", exercise->building.size_macro, size);
}

WalkPlan make_plan(const Exercise& exercise, const Settings& settings, std::vector<std::string>& warnings) {
    WalkPlan plan{.exercise = std::make_shared<const Exercise>(exercise),
                  .ignores_space = settings.ignore_space};
    for (const Task& task : tasks_of(*plan.exercise)) plan.levels.push_back({task});
    if (settings.suite) {
        read_suite_folder(*settings.suite, settings.size, plan, warnings);
        if (!plan.input_error.empty() && (!exercise.java || settings.reference || !settings.run.empty()))
            throw Error(plan.input_error);
        return plan;
    }
    const int size = settings.size.value_or(exercise.size);
    if (exercise.has_fixed_size()) plan.base_size = size;
    for (WalkLevel& level : plan.levels) {
        // An exercise of one level gets about as many tests in all as one of four.
        add_generated(plan, level, size, exercise.levels.size() > 1 ? tests_per_level : 4 * tests_per_level,
                      settings.seed);
        for (const int other : exercise.other_sizes)
            if (other != size) add_generated(plan, level, other, tests_per_other_size, settings.seed);
    }
    return plan;
}

}  // namespace mazewalk
