#include "maze/walk/distance_field.hpp"
#include "maze/walk/traveller.hpp"
#include "maze/walk/walkers.hpp"

namespace mazewalk {

Walk shortest_path(const World& world, const Rules& rules) {
    std::vector<Cell> goals;
    for_each_position(world.size(), [&](Position at) {
        if (world.is_goal(at)) goals.push_back(world.cell(at));
    });
    const DistanceField field(world, std::move(goals), world.cell(*world.start));
    Traveller walker(world, rules);
    if (!field.distance()) return walker.finish(Outcome::no_path);

    for (std::int64_t left = *field.distance(); left > 0; --left) {
        for (const Direction direction : clockwise) {
            if (!walker.can_step(direction) ||
                !field.is_at(world.neighbour(walker.cell(), direction), left - 1))
                continue;
            walker.step(direction, Rule::nearer_the_goal);
            walker.mark();
            break;
        }
    }
    return walker.finish(Outcome::found);
}

}  // namespace mazewalk
