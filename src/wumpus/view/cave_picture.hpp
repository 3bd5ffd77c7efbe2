#pragma once

#include "render/player_page.hpp"
#include "wumpus/rules/replay.hpp"

namespace mazewalk::wumpus {

/// The cave as a graph, as far as the player came to know it.
svg::Figure figure_of(const Replay& game);
Film film_of(const Replay& game);

}  // namespace mazewalk::wumpus
