#pragma once

#include "support/error.hpp"
#include "wumpus/rules/knowledge.hpp"
#include "wumpus/rules/protocol.hpp"

namespace mazewalk::wumpus {

enum class Ending : std::uint8_t { in_cave, died, found };

/// A game as far as it kept the rules.
struct Replay {
    Knowledge knowledge;
    std::vector<int> route;  ///< Every room entered, and -1 for the exit.
    Ending ending = Ending::in_cave;
    bool manual = false;
    bool won = false;
    std::optional<int> named_room;
    std::optional<Warning> broken_rule;
    Warnings warnings;

    std::int64_t steps() const { return std::ssize(route) - 1; }
};

/// The dialogue's first reply must be a room.
Replay replay(const Dialogue& dialogue);

}  // namespace mazewalk::wumpus
