#pragma once

#include <optional>
#include <string>

#include "maze/walk/walkers.hpp"
#include "maze/world/walk.hpp"

namespace mazewalk {

// What happens in a world at each level. The walk has every step logged.

std::string drawing_situation(const World& world, const std::optional<Walk>& walk, const Rules& rules);
std::string directions_situation(const World& world, const std::optional<Walk>& walk, const Rules& rules);
std::string neighbour_situation(const World& world, const std::optional<Walk>& walk, const Rules& rules);
std::string backtrack_situation(const World& world, const std::optional<Walk>& walk, const Rules& rules);
std::string trail_situation(const World& world, const std::optional<Walk>& walk, const Rules& rules);
std::string maze_situation(const World& world, const std::optional<Walk>& walk, const Rules& rules);

/// Whether a buggle that relies on the handout's promises can do its job in this world.
bool keeps_promises(const World& world, const Walk& walk);

}  // namespace mazewalk
