#pragma once

#include "cli/command.hpp"
#include "wumpus/player/play.hpp"

namespace mazewalk::cli {

wumpus::Cave load_cave(const std::string& path, Console& console);

/// `wumpus-play --games`.
Status play_many(const Arguments& arguments, wumpus::Strategy strategy, Console& console);

/// `wumpus-play --interactive`. Gives the last exchange.
wumpus::Exchange play_by_hand(const wumpus::Opponent& opponent, bool manual, Console& console);

}  // namespace mazewalk::cli
