#include "maze/walk/traveller.hpp"
#include "maze/walk/walkers.hpp"

namespace mazewalk {

Walk backtrack(const World& world, const Rules& rules) {
    Traveller walker(world, rules);
    if (rules.start_is_visited) walker.mark();
    while (!walker.on_goal()) {
        if (rules.start_stays_free) walker.open_the_start_if_it_leads_on();
        // Back in a cell, the neighbours that were tried are visited, so the first free one is the next one.
        if (step_to_free_neighbour(walker, rules)) continue;
        if (walker.walk().route.empty()) return walker.finish(Outcome::no_path);
        walker.step_back();
    }
    return walker.finish(Outcome::found);
}

}  // namespace mazewalk
