#pragma once

#include <span>
#include <vector>

#include "search/length.hpp"
#include "world/world.hpp"

namespace mazewalk::search {

/// The length of a shortest route for each query, on `jobs` threads; -1 where there is none.
std::vector<double> route_lengths(const World& world, std::span<const Query> queries, Moves moves, int jobs);

}  // namespace mazewalk::search
