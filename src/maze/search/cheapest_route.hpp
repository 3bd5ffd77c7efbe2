#pragma once

#include <cmath>
#include <functional>
#include <span>
#include <vector>

#include "maze/world/terrain.hpp"

namespace mazewalk {

enum class Diagonals : std::uint8_t { never, clear, always };
enum class Costs : std::uint8_t { none, enter, climb };

/// Which steps may be taken on a Terrain, and what they cost.
struct Movement {
    Diagonals diagonals = Diagonals::never;
    double diagonal_cost = 1;  ///< It multiplies the cost of a diagonal step.
    Costs costs = Costs::none;
    bool start_costs = false;  ///< The start's own digit is a part of every route's cost.
    unsigned avoided_edges =
        0;  ///< A known mistake sets a bit for each Direction whose edge it never enters.

    std::span<const Position> offsets() const {
        return std::span(step_offsets).first(diagonals == Diagonals::never ? 4 : 8);
    }
    /// `offset` is one of `offsets()`.
    bool allows(const Terrain& maze, Position from, Position offset) const;
    double cost_of(const Terrain& maze, Position from, Position to) const;
    double cost_of(const Terrain& maze, const Track& route) const;
    /// Whether the cheapest routes are just those with the fewest steps.
    bool is_uniform() const {
        return costs == Costs::none && (diagonals == Diagonals::never || diagonal_cost == 1);
    }
    bool operator==(const Movement&) const = default;
};

/// Sums of the same costs in another order differ in their last digits.
inline bool is_same_cost(double one, double other) {
    return std::abs(one - other) < 1e-6;
}

struct Cheapest {
    Track route;  ///< Of the cheapest routes, one with the fewest steps; empty if there is none.
    /// The least cost from the start to each cell, as far as that is no more than the end's.
    std::vector<double> costs;
};

/// Dijkstra's algorithm.
Cheapest cheapest_route(const Terrain& maze, const Movement& movement);

/// The answer to whether some route runs through exactly the marked cells.
struct Threading {
    Track route;             ///< Empty if none was found.
    bool is_settled = true;  ///< False if the search was given up.
};

/// Whether a route that has come so far may go on to that cell.
using StepFilter = std::function<bool(const Track& so_far, Position next)>;

/// Looks for a route that enters each of `cells` once, and no others. They include the start and the end.
Threading route_through(const Terrain& maze, const Movement& movement, const Track& cells,
                        const StepFilter& may_enter);

}  // namespace mazewalk
