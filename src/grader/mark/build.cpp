#include "grader/mark/build.hpp"

#include <algorithm>
#include <map>

#include "exercises/old/trial.hpp"

namespace mazewalk {
namespace {

/// A few tests of each level, at the sizes that need a change. The last are the extremes.
std::vector<const TestCase*> probes_in(const Plan& plan) {
    constexpr int per_level_and_size = 8;
    const bool has_one_size = plan.sizes().size() == 1;
    std::vector<const TestCase*> probes;
    for (const LevelPlan& level : plan.levels) {
        std::map<int, int> taken;
        for (auto test = level.tests.rbegin(); test != level.tests.rend(); ++test)
            if ((test->size != plan.exercise->size || has_one_size) &&
                taken[test->size]++ < per_level_and_size)
                probes.push_back(&*test);
    }
    return probes;
}

/// How many of the probes are right, and how many at least have a map of the right size.
std::pair<std::size_t, std::size_t> score_on(const std::vector<const TestCase*>& probes, Program& program) {
    std::pair<std::size_t, std::size_t> score;
    for (const TestCase* test : probes) {
        if (!program.is_built(test->size)) continue;
        const Trial trial(*test, program, 0, true);
        score.first += trial.fails() ? 0 : 1;
        score.second += trial.sample && trial.sample->actual().map.has_size(test->world().size()) ? 1 : 0;
        if (trial.passed_a_limit()) break;
    }
    return score;
}

std::optional<std::size_t> best_guess(const Plan& plan, Program& program) {
    const SizeGuesses guesses = program.size_guesses();
    std::optional<std::size_t> best = guesses.first_is_evident ? std::optional<std::size_t>(0) : std::nullopt;
    if (best && guesses.count == 1) return best;
    const std::vector<const TestCase*> probes = probes_in(plan);
    std::pair<std::size_t, std::size_t> best_score;
    for (std::size_t guess = 0; guess < guesses.count && best_score.first < probes.size(); ++guess) {
        program.use_size_guess(guess);
        program.build(plan.sizes());
        if (!program.is_built(plan.base_size)) {
            program.use_size_guess(std::nullopt);
            if (!program.is_built(plan.base_size)) return std::nullopt;
        } else if (const auto score = score_on(probes, program); score > best_score) {
            best_score = score;
            best = guess;
        }
    }
    return best;
}

}  // namespace

void build_for(const Plan& plan, Program& program) {
    program.use_size_guess(best_guess(plan, program));
    program.build(plan.sizes());
    if (!program.is_built(plan.base_size)) program.use_size_guess(std::nullopt);
}

bool size_has_no_name(const Plan& plan, const Program& program) {
    // A name that mazewalk cannot change, as in `#define LAST 4`, is no fault of the student's.
    const SizeGuesses guesses = program.size_guesses();
    return guesses.repeats_the_number && !guesses.first_is_evident && !program.is_resizable() &&
           plan.sizes().size() > 1;
}

}  // namespace mazewalk
