#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "maze/search/cheapest_route.hpp"

namespace mazewalk::own {

// What the file of a teacher's own exercise says. The defaults are those of the bases `route` and `plain`.

struct Range {
    std::int64_t least = 0, most = 0;

    bool holds(std::int64_t number) const { return number >= least && number <= most; }
    bool operator==(const Range&) const = default;
};

enum class Ends : std::uint8_t { anywhere, corners, gaps };

/// The tables [world], [symbols] and [input].
struct Mazes {
    Range rows = {2, 12}, columns = {2, 12};
    bool is_square = false;
    bool rim = false;
    Ends ends = Ends::anywhere;
    bool always_reachable = false;
    bool has_blocks = true;
    bool has_loops = true;
    Movement movement;
    Range digits = {1, 9};
    std::int64_t ends_digit = 1;  ///< It lies under the symbol of a start or an end.

    std::string block = "#", free = ".", start = "A", end = "B", path = "*", arrows;

    std::string text = "{rows} {columns}\n{grid}\n";
    std::string position = "{row} {column}";
    std::int64_t first_index = 0;
    std::string between_cells;

    bool has_rim() const { return rim || ends == Ends::gaps; }
    bool has_digits() const { return movement.costs != Costs::none; }
    bool operator==(const Mazes&) const = default;
};

/// In the order of `step_offsets`.
constexpr std::array<std::string_view, 8> step_names = {"up",       "right",      "down",      "left",
                                                        "up_right", "down_right", "down_left", "up_left"};

enum class RouteRule : std::uint8_t { shortest, any, reference };

/// One table [level.K].
struct LevelSettings {
    std::vector<std::string> arguments;
    std::string reads, writes;

    // Under the base `route`.
    RouteRule rule = RouteRule::shortest;
    std::string found = "YES\n{steps}\n{moves}\n", no_path = "NO\n";
    std::array<std::string, 8> move_names = {"U", "R", "D", "L", "UR", "DR", "DL", "UL"};
    std::string between_moves, between_positions = " ";
    std::string position;  ///< Empty if it is as in the input.
    bool path_covers_ends = false;
    std::int64_t decimals = 2;

    // Under the base `plain`. These paths start at the exercise's folder.
    std::string tests, checker;

    bool operator==(const LevelSettings&) const = default;
};

}  // namespace mazewalk::own
