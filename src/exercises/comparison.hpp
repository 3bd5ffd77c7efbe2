#pragma once

#include <vector>

#include "exercises/walker_table.hpp"

namespace mazewalk {

/// Whether the walker's exercise could be set in this world: a trail must start under the buggle.
bool fits(const Walker& walker, const World& world);

/// How one walker did over many worlds. The sums are over the walks that arrived.
struct Record {
    const Walker* walker = nullptr;
    std::int64_t arrivals = 0;
    std::int64_t steps = 0;
    std::int64_t excess_steps = 0;  ///< The steps beyond those of a shortest route.
    std::int64_t worst_excess = 0;
};

/// Runs the walkers, with no limit on moves, on `count` worlds of blocks that have a route. Throws Error if
/// such worlds are too rare.
std::vector<Record> compare_on_random_worlds(std::int64_t count, Size size, int density, std::uint64_t seed,
                                             int jobs);

}  // namespace mazewalk
