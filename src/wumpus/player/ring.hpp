#pragma once

#include "wumpus/player/chart.hpp"

namespace mazewalk::wumpus {

/// For each unvisited room, by index, the chance that one of its ways leads back to `here`. Two of a room's
/// ways follow the cave's ring and always lead back, and the third may not, so this works out which is which.
/// Nothing if the cave seems to have no ring.
std::optional<std::vector<double>> chances_of_a_way_back(const Chart& chart, int here);

}  // namespace mazewalk::wumpus
