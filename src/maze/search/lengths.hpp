#pragma once

#include <span>
#include <vector>

#include "maze/search/length.hpp"
#include "maze/world/walk.hpp"
#include "maze/world/world.hpp"

namespace mazewalk::search {

/// The length of a shortest route for each query, on `jobs` threads; -1 where there is none.
std::vector<double> route_lengths(const World& world, std::span<const Query> queries, Moves moves, int jobs);

/// A shortest route with diagonal steps, from the start to the goal, or without one to the nearest of the
/// world's. It is A* from cell to cell, at a byte for each, for when a graph is not worth building.
std::optional<std::vector<GridStep>> diagonal_route(const World& world, Position start,
                                                    std::optional<Position> goal);

/// Finds a shortest diagonal route from the world's own start to a goal, and logs every step.
Walk diagonal_walk(const World& world);

}  // namespace mazewalk::search
