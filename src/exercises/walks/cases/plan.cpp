#include "exercises/walks/cases/plan.hpp"

#include <algorithm>

#include "support/format.hpp"

namespace mazewalk {
namespace {

constexpr int tests_per_level = 252;
constexpr int tests_per_other_size = 20;

void add_generated(const Plan& plan, LevelPlan& level, int size, int count, std::uint64_t seed) {
    const std::optional<Size> square = size > 0 ? std::optional(Size{size, size}) : std::nullopt;
    const int built_for = plan.exercise->has_fixed_size() ? size : 0;
    for (WalkedWorld& made : marking_worlds(level.task, square, count, seed))
        level.tests.push_back(test_of(level.task, std::move(made), built_for));
}

}  // namespace

std::vector<int> Plan::sizes() const {
    std::vector<int> all = {base_size};
    for (const LevelPlan& level : levels)
        for (const TestCase& test : level.tests)
            if (std::ranges::count(all, test.size) == 0) all.push_back(test.size);
    return all;
}

TestCase test_of(const Task& task, WalkedWorld made, int size) {
    TestCase test{.size = size,
                  .situation = std::move(made.situation),
                  .input = task.input(made.world),
                  .is_telling = made.is_telling};
    test.question = question_for(task, std::move(made.world), made.walk);
    return test;
}

std::string Plan::size_text(int size) const {
    return formatted("{} = {}", exercise->building.size_macro, size);
}

Plan make_plan(const Exercise& exercise, const Settings& settings, std::vector<std::string>& warnings) {
    Plan plan{std::make_shared<const Exercise>(exercise)};
    for (const Task& task : tasks_of(*plan.exercise)) plan.levels.push_back({task});
    if (settings.suite) {
        read_suite_folder(*settings.suite, settings.size, plan, warnings);
        if (!plan.input_error.empty() && (!exercise.java || settings.reference || !settings.run.empty()))
            throw Error(plan.input_error);
        return plan;
    }
    const int size = settings.size.value_or(exercise.size);
    if (exercise.has_fixed_size()) plan.base_size = size;
    for (LevelPlan& level : plan.levels) {
        // An exercise of one level gets about as many tests in all as one of four.
        add_generated(plan, level, size, exercise.levels.size() > 1 ? tests_per_level : 4 * tests_per_level,
                      settings.seed);
        for (const int other : exercise.other_sizes)
            if (other != size) add_generated(plan, level, other, tests_per_other_size, settings.seed);
    }
    return plan;
}

}  // namespace mazewalk
