#pragma once

#include "wumpus/player/player.hpp"

namespace mazewalk::wumpus {

/// Why the player moves as it does, with the figures for each room that it weighed.
std::string explanation_of(const RoomView& here, const Decision& decision);

}  // namespace mazewalk::wumpus
