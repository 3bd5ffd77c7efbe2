#pragma once

#include <functional>

#include "wumpus/player/player.hpp"
#include "wumpus/rules/game.hpp"

namespace mazewalk::wumpus {

/// Answers a player's requests: a cave here, or a server.
using Opponent = std::function<Reply(const Request&)>;

/// The game must outlive it.
Opponent opponent_for(Game& game);

struct Spectator {
    std::function<void(const Request&, const Reply&)> exchange;
    std::function<void(const RoomView&, const Decision&)> decision;
};

/// Plays one game and gives the last exchange, whose reply is a room if the player was trapped. Throws Error
/// if the opponent refuses a request or breaks the rules.
Exchange play_game(Player player, const Opponent& opponent, bool manual, const Spectator& spectator = {});

CaveShape shape_of(const Cave& cave);
/// `playing` means trapped.
Fate fate_in(const Cave& cave, Strategy strategy);

/// Why the player moves as it does, with the figures for each room that it weighed.
std::string explanation_of(const RoomView& here, const Decision& decision);

}  // namespace mazewalk::wumpus
