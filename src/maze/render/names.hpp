#pragma once

#include <string>
#include <string_view>

#include "maze/world/walk.hpp"

namespace mazewalk {

constexpr std::array<std::string_view, 4> direction_names = {"up", "right", "down", "left"};
constexpr std::array<std::string_view, 4> edge_names = {"the top row", "the last column", "the bottom row",
                                                        "the first column"};

std::string_view name_of(Direction direction);
std::string_view name_of(Outcome outcome);

/// The four ways on a map: `direction_names`, or `compass_names` where "left" could be a buggle's own left.
using WayNames = std::array<std::string_view, 4>;

/// Why a step was taken, as in "row step blocked, sidestep right".
std::string reason_for(LoggedStep step, const WayNames& ways);

/// A place as the exercise would write it: (row, column), or a buggle's (x, y) from the bottom left.
std::string row_column(Position at);
std::string buggle_place(Position at, Size size);

}  // namespace mazewalk
