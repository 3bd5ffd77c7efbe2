#include "maze/walk/traveller.hpp"
#include "maze/walk/walkers.hpp"

namespace mazewalk {

Walk closest_neighbour(const World& world, const Rules& rules) {
    Traveller walker(world, rules);
    if (rules.start_is_visited) walker.mark();
    while (!walker.on_goal())
        if (!step_to_free_neighbour(walker, rules)) return walker.finish(Outcome::stuck);
    return walker.finish(Outcome::found);
}

}  // namespace mazewalk
