#include <algorithm>

#include "exercises/layout.hpp"
#include "exercises/walks/diagnose/output_mistakes.hpp"
#include "exercises/walks/examiner.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

LayoutVerdict layout_of(const Sample& sample, bool ignores_space) {
    const Mistakes faults = layout_faults(sample);
    if (faults.empty() || (ignores_space && differs_only_at_line_ends(sample))) return LayoutVerdict::right;
    const auto is_a_repeat = [](const Mistake& fault) {
        return fault.id == map_repeated_id || fault.id == verdict_repeated_id || fault.id == final_heading_id;
    };
    return std::ranges::all_of(faults, is_a_repeat) ? LayoutVerdict::repeats : LayoutVerdict::wrong;
}

/// A function that was never written returns some number too. A walk's count follows the right one.
bool counts_a_walk(const Trials& trials) {
    std::map<std::int64_t, std::multiset<std::int64_t>> right_counts_by_error;
    std::set<std::int64_t> right_counts;
    std::size_t walks = 0;
    for (const Trial& trial : trials) {
        const Sample* sample = sample_of(trial.judgement);
        const std::int64_t right = sample != nullptr ? sample->expected().steps().value_or(0) : 0;
        if (right == 0) continue;
        ++walks;
        right_counts.insert(right);
        if (const std::int64_t given = sample->actual().steps().value_or(0); given > 0)
            right_counts_by_error[given - right].insert(right);
    }
    return std::ranges::any_of(right_counts_by_error, [&](const auto& entry) {
        const auto& [error, counts] = entry;
        return 3 * counts.size() >= walks &&
               (*counts.begin() != *counts.rbegin() || (error == 0 && right_counts.size() == 1));
    });
}

bool takes_a_detour(const Trial& trial) {
    const Sample* sample = sample_of(trial.judgement);
    return trial.fails() && sample != nullptr && sample->follows_rules() &&
           !detour_in(*sample).value_or(Places()).empty();
}

bool has_a_blank_after_its_sentence(const Trial& trial) {
    const Sample* sample = sample_of(trial.judgement);
    return sample != nullptr && trial.judgement.layout != LayoutVerdict::right && !trial.is_left_out() &&
           std::ranges::count(layout_faults(*sample), handout_blank_id, &Mistake::id) > 0;
}

}  // namespace

Judgement judgement_of(ReadReport report, bool ignores_space) {
    const Sample& sample = report.sample;
    const Map& map = sample.actual().map;
    const bool has_right_size = map.has_size(sample.world().size());
    Judgement judgement{
        .wrong_parts = sample.wrong_parts(),
        .layout = layout_of(sample, ignores_space),
        .is_exact = sample.is_exact(),
        // Where the right map is in a look that mazewalk does not know, any output may be a try.
        .shows_work = sample.expected().map.cells.empty() ? !trim(sample.actual().text).empty()
                                                          : shows_a_walk(sample.task(), sample.world(), map),
        .has_right_size = has_right_size,
        .is_wrong_in_printing = sample.has_right_map() || !has_right_size};
    judgement.reading = std::move(report);
    return judgement;
}

Judgement judge_report(bool ignores_space, const Case& test, const Run& run) {
    const WalkTest& own = walk_test_of(test);
    if (run.verdict == sandbox::Verdict::exited) {
        const bool is_as_saved = !own.also_right.empty() && run.output == own.also_right;
        return judgement_of({Sample(own.question, is_as_saved ? *own.teachers : run.output)}, ignores_space);
    }
    Judgement judgement{.waste = waste_of(run)};
    for (const auto& [part, marks] : own.question->task.level().parts) judgement.wrong_parts.insert(part);
    return judgement;
}

const Sample* sample_of(const Judgement& judgement) {
    const auto* report = std::any_cast<ReadReport>(&judgement.reading);
    return report != nullptr ? &report->sample : nullptr;
}

bool is_attempted(const Trials& trials) {
    const auto passes = [](const Trial& trial) {
        return trial.judgement.wrong_parts.empty() && trial.judgement.standing == Standing::plain;
    };
    return std::ranges::all_of(trials, passes) || counts_a_walk(trials) ||
           std::ranges::any_of(
               trials, [](const Trial& trial) { return trial.judgement.shows_work || !trial.has_ended(); });
}

std::vector<std::string> disputes_in(const Task& task, const Trials& trials) {
    constexpr std::string_view advice =
        "the course's own files may allow that; pass --reference with your solution to let it decide.";
    const Level& level = task.level();
    std::vector<std::string> disputes;
    const auto detours = std::ranges::count_if(
        trials, [](const Trial& trial) { return !trial.is_foregone && takes_a_detour(trial); });
    if (detours > 0 && !level.disputed->accepts_detours)
        disputes.push_back(formatted("{} fails {} by a detour where the rules say stuck, and {}", level.name,
                                     counted(detours, "test"), advice));
    if (task.exercise().layout_cost > 0 && std::ranges::any_of(trials, has_a_blank_after_its_sentence))
        disputes.push_back(formatted(
            "{} has a blank after its full stop, which costs marks for layout, and {}", level.name, advice));
    return disputes;
}

}  // namespace mazewalk
