#include <algorithm>
#include <set>

#include "exercises/buggles/examiner.hpp"
#include "exercises/walks/cases/worlds.hpp"
#include "maze/generate/worlds.hpp"

namespace mazewalk {
namespace {

World any_promised_world(const Exercise& exercise, Size size, Random& random) {
    if (exercise.worlds == Worlds::trails) {
        // Along one side and then up the other is a trail that always fits.
        return random_trail(size, random.between(1, size.rows + size.columns - 1), random);
    }
    World maze = random_maze(size, random);
    maze.clear_goals();
    maze.add_goal(random_position(size, random));
    return maze;
}

}  // namespace

std::pair<std::int64_t, std::int64_t> bulk_of(const WalkedWorld& made) {
    return {made.world.size().cells(), made.walk->steps()};
}

std::vector<WalkedWorld> small_worlds(const Task& task, std::uint64_t seed) {
    constexpr int longest_side = 5;
    constexpr int tiny_cells = 6;
    constexpr int samples_of_tiny = 300;
    constexpr int samples_of_others = 20;
    Random random(seed);
    std::set<std::string> known;
    std::vector<WalkedWorld> worlds;
    for_each_position({longest_side, longest_side}, [&](Position last) {
        const Size size = {last.row + 1, last.column + 1};
        for (int left = size.cells() <= tiny_cells ? samples_of_tiny : samples_of_others; left > 0; --left) {
            World world = any_promised_world(task.exercise(), size, random);
            if (!known.insert(task.input(world)).second) continue;
            WalkedWorld made = walked(task, std::move(world));
            if (keeps_promises(made.world, *made.walk)) worlds.push_back(std::move(made));
        }
    });
    std::ranges::stable_sort(worlds, {}, bulk_of);
    return worlds;
}

}  // namespace mazewalk
