#include <algorithm>
#include <set>

#include "exercises/walks/cases/worlds.hpp"
#include "maze/world/world.hpp"

namespace mazewalk {
namespace {

/// A block or a bagel, or the wall on one side of a cell.
using Piece = std::pair<Position, std::optional<Direction>>;

std::vector<Piece> pieces_of(const World& world) {
    std::vector<Piece> pieces;
    for_each_position(world.size(), [&](Position at) {
        if (world.is_blocked(at) || (world.is_goal(at) && world.goal_count() > 1))
            pieces.emplace_back(at, std::nullopt);
        for (const Direction side : {Direction::up, Direction::left})
            if (world.has_wall(at, side)) pieces.emplace_back(at, side);
    });
    return pieces;
}

World without(const World& world, const std::set<Piece>& gone) {
    const auto keep_cell = [&](Position at) { return !gone.contains({at, std::nullopt}); };
    return rebuilt(world, {keep_cell, keep_cell, [&](Position at, Direction side) {
                               return !gone.contains({at, side});
                           }});
}

/// Tries each run of `chunk` pieces once, and says whether any could go.
bool remove_chunks(World& world, std::size_t chunk, const std::function<bool(const World&)>& still_fails) {
    const std::vector<Piece> pieces = pieces_of(world);
    bool removed = false;
    for (std::size_t first = 0; first < pieces.size(); first += chunk) {
        World smaller =
            without(world, {pieces.data() + first, pieces.data() + std::min(first + chunk, pieces.size())});
        if (smaller.goal_count() == 0 || !still_fails(smaller)) continue;
        world = std::move(smaller);
        removed = true;
    }
    return removed;
}

}  // namespace

World shrink(World world, const std::function<bool(const World&)>& still_fails) {
    for (std::size_t chunk = pieces_of(world).size(); chunk > 1; chunk /= 2)
        remove_chunks(world, chunk, still_fails);
    while (remove_chunks(world, 1, still_fails)) {
    }
    return world;
}

std::int64_t clutter_in(const World& world) {
    return std::ssize(pieces_of(world));
}

}  // namespace mazewalk
