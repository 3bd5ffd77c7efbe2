#include <algorithm>

#include "maze/generate/worlds.hpp"
#include "maze/world/walk.hpp"

namespace mazewalk {

World random_maze(Size size, Random& random) {
    World world(size);
    world.start = {size.rows - 1, 0};
    CellSet reached(world);
    CellSet open_above(world);
    CellSet open_to_left(world);
    Route way_back;

    // A random depth-first search opens a passage into each cell once.
    Cell cell = world.cell(random_position(size, random));
    for (std::int64_t left = size.cells() - 1; left > 0;) {
        reached.insert(cell);
        DirectionOrder order = clockwise;
        random.shuffle(order);
        const auto way = std::ranges::find_if(order, [&](Direction to) {
            return world.can_step(cell, to) && !reached.contains(world.neighbour(cell, to));
        });
        if (way == order.end()) {
            cell = world.neighbour(cell, opposite(way_back.pop()));
            continue;
        }
        const Cell next = world.neighbour(cell, *way);
        (is_upright(*way) ? open_above : open_to_left).insert(std::max(cell, next));
        way_back.push(*way);
        cell = next;
        --left;
    }
    for_each_position(size, [&](Position at) {
        if (!open_above.contains(world.cell(at))) world.add_wall(at, Direction::up);
        if (!open_to_left.contains(world.cell(at))) world.add_wall(at, Direction::left);
    });
    while (world.goal_count() == 0)
        if (const Position at = random_position(size, random); at != world.start || size.cells() == 1)
            world.add_goal(at);
    return world;
}

}  // namespace mazewalk
