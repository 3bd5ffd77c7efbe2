
#include <algorithm>

#include "grader/mark/mark.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

/// A few cases of each level, at the sizes that need a change. The last of a plan are its extremes.
Cases probes_in(const Plan& plan) {
    constexpr int per_level_and_size = 8;
    const bool has_one_size = plan.sizes().size() == 1;
    Cases probes;
    for (const Cases& level : plan.cases) {
        std::map<int, int> taken;
        for (const CasePtr& test : Cases(level.rbegin(), level.rend()))
            if ((test->size() != plan.size_as_handed_out || has_one_size) &&
                taken[test->size()]++ < per_level_and_size)
                probes.push_back(test);
    }
    return probes;
}

/// How many of the probes are right, and how many at least have an output of the right size.
std::pair<std::size_t, std::size_t> success_on(const Cases& probes, Program& program, const Judge& judge) {
    std::pair<std::size_t, std::size_t> success;
    Tester tester(input_runner(program, 0), judge);
    for (const CasePtr& test : probes) {
        if (!program.is_built(test->size())) continue;
        const Judgement judgement = tester.first_of({&test, 1}, true).judgement;
        success.first += judgement.wrong_parts.empty() ? 1 : 0;
        success.second += judgement.has_right_size ? 1 : 0;
        if (judgement.waste > 0) break;
    }
    return success;
}

std::optional<std::size_t> best_guess(const Plan& plan, Program& program, const Judge& judge) {
    const SizeGuesses guesses = program.size_guesses();
    std::optional<std::size_t> best = guesses.first_is_evident ? std::optional<std::size_t>(0) : std::nullopt;
    if (best && guesses.count == 1) return best;

    const Cases probes = probes_in(plan);
    std::pair<std::size_t, std::size_t> best_success;
    for (std::size_t guess = 0; guess < guesses.count && best_success.first < probes.size(); ++guess) {
        program.use_size_guess(guess);
        program.build(plan.sizes(), {});
        if (!program.is_built(plan.base_size())) {
            program.use_size_guess(std::nullopt);
            if (!program.is_built(plan.base_size())) return std::nullopt;
        } else if (const auto success = success_on(probes, program, judge); success > best_success) {
            best_success = success;
            best = guess;
        }
    }
    return best;
}

/// Whether the expected outputs go on for longer as the program's do, if its prompts are shown.
bool are_prompts_expected(const Plan& plan, Program& program) {
    constexpr std::ptrdiff_t more_than_chance = 2;
    const auto level = std::ranges::find(plan.cases, false, &Cases::empty);
    if (!program.has_prompts() || !plan.runs_on_input || level == plan.cases.end()) return false;
    const Case& test = *level->front();
    if (!program.is_built(test.size())) return false;
    const auto agreement = [&](bool are_shown) {
        program.show_prompts(are_shown);
        const std::string output = without_space(program.run(0, test.invocation, {}).output);
        const std::string expected = without_space(test.expected);
        return std::ranges::mismatch(expected, output).in1 - expected.begin();
    };
    const std::ptrdiff_t without = agreement(false);
    return agreement(true) > without + more_than_chance;
}

}  // namespace

CheckedSizes usual_checks(const Plan& plan) {
    if (!plan.runs_on_input) return {};
    return {{Checks::strays_only, std::ranges::max(plan.sizes())}, {Checks::unset_only, plan.base_size()}};
}

void build_for(const Plan& plan, Program& program, const Judge& judge, const CheckedSizes& checked) {
    program.use_size_guess(best_guess(plan, program, judge));
    program.build(plan.sizes(), checked);
    if (!program.is_built(plan.base_size())) program.use_size_guess(std::nullopt);
    program.show_prompts(are_prompts_expected(plan, program));
}

bool size_has_no_name(const Plan& plan, const Program& program) {
    // A name that mazewalk cannot change, as in `#define LAST 4`, is no fault of the student's.
    const SizeGuesses guesses = program.size_guesses();
    return guesses.repeats_the_number && !guesses.first_is_evident && !program.is_resizable() &&
           plan.sizes().size() > 1;
}

}  // namespace mazewalk
