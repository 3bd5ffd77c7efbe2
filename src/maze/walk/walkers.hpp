#pragma once

#include <limits>
#include <optional>

#include "maze/world/geometry.hpp"
#include "maze/world/walk.hpp"
#include "maze/world/world.hpp"

namespace mazewalk {

enum class Hand : std::uint8_t { right, left };
enum class Turn : std::uint8_t { ahead, right, behind, left };

constexpr std::array<std::string_view, 4> turn_names = {"ahead", "right", "behind", "left"};

constexpr Direction turned(Direction heading, Turn turn) {
    return static_cast<Direction>((index_of(heading) + static_cast<unsigned>(turn)) % 4);
}

constexpr std::int64_t all_moves = std::numeric_limits<std::int64_t>::max();

/// The sidestep to take, given the one towards the end, if there is one, and the one to a higher index.
using Sidestep = std::optional<Direction> (*)(std::optional<Direction> towards_end, Direction higher);

constexpr std::optional<Direction> sidestep_towards_end(std::optional<Direction> towards_end, Direction) {
    return towards_end;
}

/// The walkers' parameters. The defaults are the exercises' rules.
struct Rules {
    std::int64_t moves = all_moves;  ///< How often a buggle's move() is called; 0 or more.
    Hand hand = Hand::right;
    std::size_t logged_steps = 0;  ///< The most steps to keep in Walk::log.

    // An exercise file may change these.
    bool rows_first = true;
    DirectionOrder neighbour_order = clockwise;
    bool end_has_priority = false;
    std::array<Turn, 4> bagel_order = {Turn::ahead, Turn::left, Turn::right, Turn::behind};

    // Any other value of these is a mistake that students make.
    Sidestep sidestep = sidestep_towards_end;
    bool start_is_visited = true;
    bool start_stays_free = false;  ///< A walk that backtracks may then pass through it again and again.
    bool hand_needs_wall = true;

    bool operator==(const Rules&) const = default;
};

// Every walker needs a world with a start and at least one goal.

Walk simple_directions(const World& world, const Rules& rules);
Walk closest_neighbour(const World& world, const Rules& rules);
Walk backtrack(const World& world, const Rules& rules);
Walk shortest_path(const World& world, const Rules& rules);
Walk trail_follow(const World& world, const Rules& rules);
Walk wall_follow(const World& world, const Rules& rules);

}  // namespace mazewalk
