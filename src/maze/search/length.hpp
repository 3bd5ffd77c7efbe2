#pragma once

#include <algorithm>
#include <cstdlib>

#include "maze/world/geometry.hpp"

namespace mazewalk::search {

enum class Moves : std::uint8_t {
    four_way,
    /// A step may also cross a corner that is open both ways round, at a cost of the square root of 2.
    diagonal,
};

/// The length of a route, as a whole number. The two steps below solve Pell's equation d² = 2s² + 1, so no
/// fraction with a smaller denominator is nearer to the square root of 2. No route has that many steps, so
/// lengths add and compare exactly.
using Length = std::int64_t;
constexpr Length straight_step = 543'339'720;
constexpr Length diagonal_step = 768'398'401;
constexpr Length no_route = INT64_MAX / 2;  ///< Halved, so that a length can be added to it.
static_assert(diagonal_step * diagonal_step == 2 * straight_step * straight_step + 1);
static_assert(straight_step > max_cells);

/// The length if nothing is in the way.
inline Length open_length(Position from, Position to, Moves moves) {
    const Length rows = std::abs(from.row - to.row);
    const Length columns = std::abs(from.column - to.column);
    const Length straight_only = (rows + columns) * straight_step;
    if (moves == Moves::four_way) return straight_only;
    return straight_only - std::min(rows, columns) * (2 * straight_step - diagonal_step);
}

/// The length as people count it; -1 for no route.
constexpr double in_steps(Length length) {
    if (length == no_route) return -1;
    // By Pell's equation, the diagonal step is its own inverse modulo the straight one.
    const Length diagonals = length % straight_step * diagonal_step % straight_step;
    return octile_length((length - diagonals * diagonal_step) / straight_step, diagonals);
}

}  // namespace mazewalk::search
