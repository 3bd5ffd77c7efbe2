#pragma once

#include <functional>
#include <span>
#include <vector>

#include "maze/search/length.hpp"
#include "maze/world/walk.hpp"
#include "maze/world/world.hpp"

namespace mazewalk::search {

/// It is told how many queries have been answered, by one thread at a time.
using Progress = std::function<void(std::size_t answered)>;

/// The length of a shortest route for each query, on up to `jobs` threads; -1 where there is none. With the
/// world, it keeps to 900 MB, or to 9 bytes for each cell if that is more.
std::vector<double> route_lengths(const World& world, std::span<const Query> queries, Moves moves, int jobs,
                                  const Progress& progress = {});

/// A shortest route with diagonal steps, from the start to the goal, or without one to the nearest of the
/// world's. It is A* from cell to cell, at a byte for each, for when a graph is not worth building.
std::optional<std::vector<GridStep>> diagonal_route(const World& world, Position start,
                                                    std::optional<Position> goal);

/// Finds a shortest diagonal route from the world's own start to a goal, and logs every step.
Walk diagonal_walk(const World& world);

}  // namespace mazewalk::search
