#include <algorithm>
#include <set>
#include <vector>

#include "maze/generate/worlds.hpp"
#include "support/error.hpp"
#include "support/format.hpp"

namespace mazewalk {
namespace {

using Trail = std::vector<Position>;

/// Grows a trail at random. In a dead end it takes back a few cells and tries again.
Trail wander(Size size, std::int64_t length, Random& random) {
    constexpr int most_tries = 4000;
    Trail trail = {{size.rows - 1, 0}};
    std::set<Position> taken = {trail[0]};
    Trail longest = trail;
    for (int tries = 0; tries < most_tries && std::ssize(trail) < length; ++tries) {
        DirectionOrder order = clockwise;
        random.shuffle(order);
        const auto fits = [&](Direction direction) {
            const Position next = moved(trail.back(), direction);
            return size.holds(next) && !taken.contains(next) &&
                   std::ranges::count_if(
                       clockwise, [&](Direction side) { return taken.contains(moved(next, side)); }) == 1;
        };
        if (const auto way = std::ranges::find_if(order, fits); way != order.end()) {
            trail.push_back(moved(trail.back(), *way));
            taken.insert(trail.back());
            if (trail.size() > longest.size()) longest = trail;
            continue;
        }
        for (int back = random.between(1, 12); back > 0 && trail.size() > 1; --back) {
            taken.erase(trail.back());
            trail.pop_back();
        }
    }
    return longest;
}

/// Along every other row, or column: about as long as a trail can be.
World snake(Size size, std::int64_t length, bool along_rows) {
    World world(size);
    const Size lanes = along_rows ? size : Size{size.columns, size.rows};
    for (int lane = 0; lane < lanes.rows; ++lane) {
        for (int step = 0; step < lanes.columns && world.goal_count() < length; ++step) {
            if (lane % 2 == 1 && step < lanes.columns - 1) continue;
            const int along = lane % 4 < 2 ? step : lanes.columns - 1 - step;
            world.add_goal(along_rows ? Position{size.rows - 1 - lane, along}
                                      : Position{size.rows - 1 - along, lane});
        }
    }
    return world;
}

}  // namespace

World random_trail(Size size, std::optional<std::int64_t> length, Random& random) {
    constexpr int exercise_moves = 64;
    const Trail trail = wander(size, length.value_or(exercise_moves), random);
    World world(size);
    for (const Position at : trail) world.add_goal(at);
    for (const bool along_rows : {true, false})
        if (length && world.goal_count() < *length) world = snake(size, *length, along_rows);
    if (length && world.goal_count() < *length)
        throw Error(formatted(
            "found no trail of {} bagels in a {}x{} world; pass a larger --size or a smaller --length",
            *length, size.rows, size.columns));
    world.start = trail[0];
    return world;
}

}  // namespace mazewalk
