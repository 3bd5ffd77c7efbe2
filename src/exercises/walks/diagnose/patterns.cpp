#include <algorithm>
#include <utility>

#include "exercises/walks/diagnose/catalogue.hpp"
#include "exercises/walks/diagnose/departure.hpp"
#include "exercises/walks/sample.hpp"

namespace mazewalk {
namespace {

bool walks_onto_block(const Sample& sample) {
    const Differences found = differences_in(sample);
    return !found.other && !found.marked_blocks.empty() && are_joined_to_start(sample, found.marked_blocks);
}

bool passes_through_block(const Sample& sample) {
    const Differences found = differences_in(sample);
    const Answer& actual = sample.actual();
    if (found.other || !found.marked_blocks.empty() || !actual.claims(Outcome::found) || actual.steps() <= 0)
        return false;
    Places path = found.extra_marks;
    if (actual.steps() != sample.expected().steps()) path.insert(*sample.world().first_goal());
    // With the blocks counted as marks, and only then, the path is whole.
    return !are_joined_to_start(sample, path) && are_joined_to_start(sample, path, true);
}

bool walks_on(const Sample& sample) {
    const Differences found = differences_in(sample);
    return !found.extra_marks.empty() && found.only_adds_marks() &&
           are_joined_to_start(sample, found.extra_marks);
}

struct MissedStep {
    Position from;
    Rule rule;
};

/// The first step that is missing, if the walk is right up to there and ends there.
std::optional<MissedStep> step_missed(const Sample& sample) {
    const Differences found = differences_in(sample);
    if (found.other || found.missing_marks.empty() || !found.extra_marks.empty() ||
        !found.marked_blocks.empty())
        return std::nullopt;
    if (sample.actual().steps() && sample.actual().steps() >= sample.expected().steps()) return std::nullopt;
    const std::optional<Walk> walk = sample.task().walk(sample.world());
    std::optional<MissedStep> missed;
    Places stood = {walk->start};
    Position at = walk->start;
    for (const LoggedStep step : walk->log) {
        const Position from = std::exchange(at, moved(at, step.direction));
        const bool is_new = stood.insert(at).second && !sample.world().is_goal(at);
        if (!missed && found.missing_marks.contains(at)) missed = {from, step.rule};
        if (missed && is_new && !found.missing_marks.contains(at)) return std::nullopt;
    }
    return missed;
}

bool stops_short(const Sample& sample) {
    return step_missed(sample).has_value();
}

bool stops_at_sidestep(const Sample& sample) {
    const std::optional<MissedStep> missed = step_missed(sample);
    return missed && missed->rule == Rule::sidestep;
}

bool stops_beside_end(const Sample& sample) {
    const std::optional<MissedStep> missed = step_missed(sample);
    return missed && missed->rule == Rule::first_free_neighbour &&
           std::ranges::any_of(
               clockwise, [&](Direction side) { return sample.world().is_goal(moved(missed->from, side)); });
}

}  // namespace

std::vector<Pattern> patterns_for(const Task& task) {
    if (!task.walks_start_to_end()) return {};
    const Level& level = task.level();
    std::vector<Pattern> patterns;
    if (level.disputed && !level.disputed->accepts_detours)
        patterns.push_back({{"detour", "a detour where the rules say stuck",
                             "The walk never moves away from the end: when the step that is called for is "
                             "blocked, it stops."},
                            [](const Sample& sample) { return detour_in(sample).has_value(); }});
    patterns.push_back({through_block("Look at a cell before stepping into it."), walks_onto_block});
    patterns.push_back(
        {through_block("The path breaks off at a block and goes on behind it."), passes_through_block});
    if (task.walker()->has_first_axis) patterns.push_back({no_sidestep(level.rules), stops_at_sidestep});
    if (task.walker()->has_neighbour_order) {
        patterns.push_back({{"extra-cells", "cells marked beyond the walk",
                             "The right walk is there, but more is marked. Does the search go on after it "
                             "should have stopped?"},
                            walks_on,
                            true});
        if (!level.rules.end_has_priority) patterns.push_back({end_priority(), stops_beside_end, true});
    }
    patterns.push_back({{"stops-short", "stopping too soon",
                         "The walk starts rightly, but ends while the rules still give a step."},
                        stops_short,
                        true});
    return patterns;
}

}  // namespace mazewalk
