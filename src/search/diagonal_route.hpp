#pragma once

#include <vector>

#include "world/walk.hpp"

namespace mazewalk::search {

/// A shortest route with diagonal steps, from the start to the goal, or without one to the nearest of the
/// world's. It is A* from cell to cell, at a byte for each, for when a graph is not worth building.
std::optional<std::vector<GridStep>> diagonal_route(const World& world, Position start,
                                                    std::optional<Position> goal);

/// The same between the world's own start and goals, with every step logged.
Walk diagonal_walk(const World& world);

}  // namespace mazewalk::search
