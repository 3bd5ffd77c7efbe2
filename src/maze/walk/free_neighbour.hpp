#pragma once

#include "maze/walk/traveller.hpp"

namespace mazewalk {

/// The rule that Levels 3 and 4 share: step to the first neighbour that is free and not yet visited.
/// False if there is none.
inline bool step_to_free_neighbour(Traveller& walker, const Rules& rules) {
    const auto step_to_first = [&](Rule rule, auto wanted) {
    // Unrolled, each direction is a branch of its own, which the processor predicts far better.
#pragma GCC unroll 4
        for (const Direction direction : rules.neighbour_order) {
            if (!wanted(direction)) continue;
            walker.step(direction, rule);
            walker.mark();
            return true;
        }
        return false;
    };
    if (rules.end_has_priority &&
        step_to_first(Rule::end_first, [&](Direction to) { return walker.goal_towards(to); }))
        return true;
    return step_to_first(Rule::first_free_neighbour,
                         [&](Direction to) { return walker.can_step(to) && !walker.mark_towards(to); });
}

}  // namespace mazewalk
