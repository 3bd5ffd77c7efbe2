#include <algorithm>

#include "exercises/walks/cases/worlds.hpp"
#include "maze/world/world.hpp"
#include "support/error.hpp"

namespace mazewalk {
namespace {

constexpr int one_percent = full_density / 100;

int often_at_an_edge(int limit, Random& random) {
    if (random.percent(70)) return random.below(limit);
    return random.percent(50) ? 0 : limit - 1;
}

Position place(Size size, Random& random) {
    return {often_at_an_edge(size.rows, random), often_at_an_edge(size.columns, random)};
}

Size size_up_to(int side, Random& random) {
    return {random.between(1, side), random.between(2, side)};
}

void move_buggle(World& world, Random& random) {
    world.start = random_position(world.size(), random);
    world.heading = clockwise[random.below(4)];
}

void scatter_walls(World& world, int percent, Random& random) {
    for_each_position(world.size(), [&](Position at) {
        for (const Direction side : {Direction::up, Direction::left})
            if (random.percent(percent)) world.add_wall(at, side);
    });
}

World sample_blocks(Size size, Random& random) {
    World world(size);
    if (world.size().cells() < 2) throw Error("a start and an end need two cells; pass a larger --size");
    const Position start = place(world.size(), random);
    world.start = start;
    while (world.goal_count() == 0) {
        const Position end = random.percent(15) ? Position{start.row + random.between(-2, 2),
                                                           start.column + random.between(-2, 2)}
                                                : place(world.size(), random);
        if (end != start && world.size().holds(end)) world.add_goal(end);
    }
    constexpr std::array percents = {0, 4, 4, 8, 8, 13, 13, 18, 22, 26, 30, 40, 55, 75, 100};
    scatter_blocks(world, percents[random.below(percents.size())] * one_percent, random);
    return world;
}

int most_sampled_bagels(Size size) {
    return static_cast<int>(std::clamp<std::int64_t>(size.cells() / 3, 1, 40));
}

World sample_trail(std::optional<Size> given, Random& random) {
    const bool long_trail = random.percent(8);
    const Size size = given ? *given : long_trail ? Size{12, 12} : size_up_to(9, random);
    const int most = most_sampled_bagels(size);
    const int length = long_trail && size.cells() >= 144 ? random.between(63, 70) : random.between(1, most);
    World world = random_trail(size, length, random);
    if (length > most) return world;
    switch (random.below(10)) {
        case 0: world.heading = clockwise[random.below(4)]; break;
        case 1: move_buggle(world, random); break;
        case 2: scatter_walls(world, 15, random); break;
        case 3: scatter_blocks(world, 20 * one_percent, random); break;
        case 4:
        case 5:
            for (int extra = random.between(1, most * 2); extra > 0; --extra)
                world.add_goal(random_position(size, random));
            if (random.percent(50)) move_buggle(world, random);
            break;
        default: break;
    }
    return world;
}

World sample_maze(std::optional<Size> given, Random& random) {
    const Size size = given ? *given : random.percent(10) ? Size{15, 15} : size_up_to(9, random);
    World world = random_maze(size, random);
    if (random.percent(50)) return world;
    const int kept_percent = random.below(4) * 30;
    world = rebuilt(world, {.wall = [&](Position, Direction) { return random.percent(kept_percent); }});
    move_buggle(world, random);
    if (random.percent(25)) scatter_walls(world, 50, random);
    if (random.percent(25)) scatter_blocks(world, 20 * one_percent, random);
    return world;
}

}  // namespace

World sample_world(const Exercise& exercise, std::optional<Size> size, Random& random) {
    switch (exercise.worlds) {
        case Worlds::trails: return sample_trail(size, random);
        case Worlds::mazes: return sample_maze(size, random);
        case Worlds::blocks: break;
    }
    return sample_blocks(size.value_or(Size{exercise.size, exercise.size}), random);
}

World sample_promised_world(const Exercise& exercise, std::optional<Size> size, Random& random) {
    if (exercise.worlds == Worlds::blocks) return sample_world(exercise, size, random);
    const Size chosen = size ? *size : size_up_to(default_buggle_size.rows, random);
    if (exercise.worlds == Worlds::trails)
        return random_trail(chosen, random.between(1, most_sampled_bagels(chosen)), random);
    World maze = random_maze(chosen, random);
    if (random.percent(3)) {
        maze.clear_goals();
        maze.add_goal(*maze.start);
    }
    return maze;
}

}  // namespace mazewalk
