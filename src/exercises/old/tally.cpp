#include "exercises/old/tally.hpp"

#include <algorithm>
#include <map>

namespace mazewalk {
namespace {

/// A function that was never written returns some number too. A walk's count follows the right one.
bool counts_a_walk(const std::vector<Trial>& trials) {
    std::map<std::int64_t, std::multiset<std::int64_t>> right_counts_by_error;
    std::set<std::int64_t> right_counts;
    std::size_t walks = 0;
    for (const Trial& trial : trials) {
        const std::int64_t right = trial.sample ? trial.sample->expected().steps().value_or(0) : 0;
        if (right == 0) continue;
        ++walks;
        right_counts.insert(right);
        if (const std::int64_t given = trial.sample->actual().steps().value_or(0); given > 0)
            right_counts_by_error[given - right].insert(right);
    }
    return std::ranges::any_of(right_counts_by_error, [&](const auto& entry) {
        const auto& [error, counts] = entry;
        return 3 * counts.size() >= walks &&
               (*counts.begin() != *counts.rbegin() || (error == 0 && right_counts.size() == 1));
    });
}

}  // namespace

std::vector<SituationResult> situations_in(const std::vector<Trial>& trials, int base_size) {
    std::vector<SituationResult> situations;
    for (const Trial& trial : trials) {
        if (trial.test->size != base_size) continue;
        auto situation = std::ranges::find(situations, trial.test->situation, &SituationResult::name);
        if (situation == situations.end()) situation = situations.insert(situation, {trial.test->situation});
        if (trial.standing == Standing::left_out) continue;
        ++situation->tests;
        for (const Part part : trial.wrong_parts) ++situation->failures[part];
    }
    return situations;
}

void drop_foregone(std::vector<Trial>& trials, const std::vector<SituationResult>& situations,
                   int base_size) {
    const bool all_pass = std::ranges::all_of(situations, &SituationResult::passed);
    std::erase_if(trials, [&](const Trial& trial) {
        // A teacher's suite may have a situation at another size alone.
        const auto situation = std::ranges::find(situations, trial.test->situation, &SituationResult::name);
        return trial.test->size != base_size &&
               !(situation == situations.end() ? all_pass : situation->passed());
    });
}

bool is_attempted(const std::vector<Trial>& trials) {
    const auto passes = [](const Trial& trial) {
        return trial.wrong_parts.empty() && trial.standing == Standing::plain;
    };
    return std::ranges::all_of(trials, passes) || counts_a_walk(trials) ||
           std::ranges::any_of(trials,
                               [](const Trial& trial) { return trial.marks_a_walk || !trial.has_ended(); });
}

}  // namespace mazewalk
