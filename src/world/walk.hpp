#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "world/cell_set.hpp"
#include "world/route.hpp"
#include "world/world.hpp"

namespace mazewalk {

enum class Outcome : std::uint8_t { found, stuck, no_path, all_eaten, lost_trail, out_of_moves, circling };

/// Why a step was taken.
enum class Rule : std::uint8_t {
    row_step,
    sidestep,
    column_step,
    first_free_neighbour,
    end_first,
    dead_end,
    bagel_ahead,
    bagel_left,
    bagel_right,
    bagel_behind,
    hand_side_open,
    ahead_open,
    no_wall_in_reach,
    other_side_open,
    turn_back,
    nearer_the_goal,
    straight_is_shortest,
    diagonal_is_shortest,
};

struct LoggedStep {
    Direction direction;
    Rule rule;

    GridStep step() const { return {direction, rule == Rule::diagonal_is_shortest}; }
};

/// Where a world breaks the promise of one unbranched trail from under the buggle.
struct TrailFlaw {
    enum class Kind : std::uint8_t { bare_start, branch, gap };
    Kind kind;
    Position at;
};

/// What a walker did in a world.
struct Walk {
    explicit Walk(const World& world)
        : start(*world.start), end(start), heading(world.heading), marked(world), dead_ends(world) {}

    Outcome outcome = Outcome::stuck;
    Position start;
    Position end;
    Direction heading;
    Route route;                  ///< The steps that count: those into dead ends are taken off again.
    std::vector<bool> diagonals;  ///< Which steps of the route are diagonal; empty for a four-way walker.
    CellSet marked;
    CellSet dead_ends;  ///< The marked cells that were given up.
    std::int64_t bagels_eaten = 0;
    std::int64_t bagels_left = 0;
    std::optional<TrailFlaw> trail_flaw;
    std::vector<LoggedStep> log;  ///< Every step, those back included, as far as it was asked for.

    std::int64_t steps() const { return route.size(); }
    GridStep step(std::size_t index) const { return {route[index], !diagonals.empty() && diagonals[index]}; }
    double length() const {
        const std::int64_t diagonal = std::ranges::count(diagonals, true);
        return octile_length(steps() - diagonal, diagonal);
    }

    /// Calls `visit` with every position on the route, the start first.
    template <typename Visit>
    void for_each_on_path(Visit visit) const {
        if (outcome == Outcome::no_path) return;
        Position at = start;
        visit(at);
        for (std::int64_t index = 0; index < steps(); ++index) visit(at = moved(at, step(index)));
    }
};

}  // namespace mazewalk
