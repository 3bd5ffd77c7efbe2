#include <algorithm>
#include <functional>

#include "exercises/walks/cases/worlds.hpp"

namespace mazewalk {
namespace {

/// Clockwise, so that the opposite corner is two further on.
std::array<Position, 4> corners_of(Size size) {
    return {{{0, 0}, {0, size.columns - 1}, {size.rows - 1, size.columns - 1}, {size.rows - 1, 0}}};
}

World open_map(Size size, Position start, Position end) {
    World world(size);
    world.start = start;
    world.add_goal(end);
    return world;
}

World with_blocks(World world, const std::function<bool(Position)>& is_block) {
    for_each_position(world.size(), [&](Position at) {
        if (at != world.start && !world.is_goal(at) && is_block(at)) world.block(at);
    });
    return world;
}

World with_goal(World world, Position goal) {
    world.clear_goals();
    world.add_goal(goal);
    return world;
}

/// Moves the goal to where the route is longest. On a large map it tries only the cells near a corner.
World with_longest_route(const Task& task, const World& world) {
    constexpr int near = 6;
    const Size size = world.size();
    const auto is_near_an_edge = [](int index, int limit) { return index < near || index >= limit - near; };
    std::pair<std::int64_t, Position> longest = {-1, *world.first_goal()};
    for_each_position(size, [&](Position at) {
        if (at == world.start || !is_near_an_edge(at.row, size.rows) ||
            !is_near_an_edge(at.column, size.columns))
            return;
        const Walk walk = task.walker()->walk(with_goal(world, at), task.level().rules);
        if (walk.outcome == Outcome::found) longest = std::max(longest, {walk.steps(), at});
    });
    return with_goal(world, longest.second);
}

std::vector<World> extreme_maps(const Task& task, Size size) {
    const std::array<Position, 4> corners = corners_of(size);
    std::vector<World> worlds;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Position end = corners[(i + 2) % 4];
        const World across = open_map(size, corners[i], end);
        worlds.push_back(across);
        worlds.push_back(with_blocks(across, [](Position) { return true; }));
        worlds.push_back(
            with_blocks(across, [&](Position at) { return std::ranges::count(corners, at) > 0; }));
        if (task.walker() == nullptr) continue;
        worlds.push_back(with_longest_route(task, across));
        // With the end shut off, a search has to try every other cell.
        worlds.push_back(with_blocks(across, [&](Position at) {
            return std::abs(at.row - end.row) + std::abs(at.column - end.column) == 1;
        }));
    }
    return worlds;
}

std::vector<World> extreme_trails(const Task& task, Size size, Random& random) {
    const std::int64_t every_other_row = std::int64_t{(size.rows + 1) / 2} * size.columns + size.rows / 2;
    const std::int64_t most = std::clamp<std::int64_t>(task.level().rules.moves, 1, every_other_row);
    std::vector<World> worlds = {random_trail(size, 1, random), random_trail(size, most, random)};
    // Round three sides, in each direction, which passes every corner.
    for (const bool east_first : {true, false}) {
        World& world = worlds.emplace_back(size);
        world.start = {size.rows - 1, 0};
        const bool has_room = std::min(size.rows, size.columns) > 2;
        for_each_position(size, [&](Position at) {
            const bool is_first_side = east_first ? at.row == size.rows - 1 : at.column == 0;
            if (is_first_side || (has_room && (at.row == 0 || at.column == size.columns - 1)))
                world.add_goal(at);
        });
    }
    return worlds;
}

std::vector<World> extreme_mazes(const Task& task, Size size, Random& random) {
    const World maze = random_maze(size, random);
    std::vector<World> worlds = {with_longest_route(task, maze)};
    for (const Position corner : corners_of(size)) worlds.push_back(with_goal(maze, corner));
    return worlds;
}

}  // namespace

std::vector<World> extreme_worlds(const Task& task, std::optional<Size> size, Random& random) {
    const Exercise& exercise = task.exercise();
    switch (exercise.worlds) {
        case Worlds::trails: return extreme_trails(task, size.value_or(default_buggle_size), random);
        case Worlds::mazes: return extreme_mazes(task, size.value_or(default_buggle_size), random);
        case Worlds::blocks: break;
    }
    return extreme_maps(task, size.value_or(Size{exercise.size, exercise.size}));
}

}  // namespace mazewalk
