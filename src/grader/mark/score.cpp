#include <algorithm>

#include "grader/mark/mark.hpp"

namespace mazewalk {
namespace {

constexpr double size_fault_share = 1.0 / 8;

/// A situation earns its share if every test passes, and otherwise half of it times the fraction that pass.
double share_earned(const Score::OfSituation& situation, const std::string& part) {
    if (situation.tests == 0) return 0;
    const int right = situation.tests_right_in(part);
    return right == situation.tests ? 1 : 0.5 * right / situation.tests;
}

/// A part's marks are shared equally among the situations.
Score::OfPart score_of_part(const Weighed& weighed, const std::vector<Score::OfSituation>& situations) {
    Score::OfPart part{std::string(weighed.first.name), std::string(weighed.first.meaning), weighed.second};
    double shares = 0;
    for (const Score::OfSituation& situation : situations) shares += share_earned(situation, part.name);
    if (!situations.empty()) part.earned = part.most * shares / static_cast<double>(situations.size());
    return part;
}

/// Whether each size but the base size is free of faults. Without a name for its size, a program fails all.
std::map<int, bool> other_sizes_in(const Plan& plan, std::size_t level, const Trials& trials,
                                   bool has_no_name) {
    std::map<int, bool> passed;
    for (const Trial& trial : trials)
        passed.try_emplace(trial.test->size(), true).first->second &= !trial.fails();
    if (has_no_name)
        for (const CasePtr& test : plan.cases[level]) passed[test->size()] = false;
    passed.erase(plan.base_size());
    return passed;
}

bool has_layout_fault(const Trials& trials) {
    const bool has_failures = std::ranges::any_of(trials, &Trial::fails);
    return std::ranges::any_of(trials, [&](const Trial& trial) {
        const LayoutVerdict layout = trial.is_left_out() ? LayoutVerdict::right : trial.judgement.layout;
        return layout == LayoutVerdict::wrong || (layout == LayoutVerdict::repeats && !has_failures);
    });
}

}  // namespace

std::vector<Score::OfSituation> situations_in(const Trials& trials, int base_size) {
    std::vector<Score::OfSituation> situations;
    for (const Trial& trial : trials) {
        if (trial.test->size() != base_size) continue;
        auto situation = std::ranges::find(situations, trial.test->situation, &Score::OfSituation::name);
        if (situation == situations.end()) situation = situations.insert(situation, {trial.test->situation});
        if (trial.is_left_out()) continue;
        ++situation->tests;
        for (const Part& part : trial.judgement.wrong_parts) ++situation->failures[std::string(part.name)];
    }
    return situations;
}

Hundredths most_with_a_size_fault(const Score& score) {
    return score.is_bonus ? 0 : down_to_a_quarter(rounded_down(score.most * (1 - size_fault_share)));
}

Score score_of(const Plan& plan, std::size_t level, const Trials& trials, const Overview& overview,
               Charges charges) {
    const LevelRubric& rubric = plan.rubric.levels[level];
    Score score{.state = overview.state, .most = sum_of(rubric.parts), .is_bonus = rubric.is_bonus};
    if (rubric.quota) {
        const std::int64_t passed = std::ssize(trials) - std::ranges::count_if(trials, &Trial::fails);
        score.marks = std::min(score.most, down_to_a_quarter(score.most * passed / *rubric.quota));
        return score;
    }

    score.situations = situations_in(trials, plan.base_size());
    double earned = 0;
    for (const Weighed& part : rubric.parts)
        earned += score.parts.emplace_back(score_of_part(part, score.situations)).earned;
    if (!overview.earns_marks) return score;

    score.size_has_no_name = charges.size_has_no_name;
    score.other_sizes = other_sizes_in(plan, level, trials, charges.size_has_no_name);
    if (std::ranges::any_of(score.other_sizes, [](const auto& size) { return !size.second; }))
        score.size_deduction = score.most * size_fault_share;
    earned -= score.size_deduction;
    score.misses_the_bonus = score.is_bonus && rounded_down(earned) < score.most;

    if (has_layout_fault(trials)) score.layout_deduction = charges.layout_cost;
    score.unrounded = score.misses_the_bonus ? 0 : std::max(0.0, earned - score.layout_deduction);
    score.marks = down_to_a_quarter(rounded_down(*score.unrounded));
    return score;
}

}  // namespace mazewalk
