#include "wumpus/rules/game.hpp"

#include "support/format.hpp"

namespace mazewalk::wumpus {

Reply Game::move(int way, std::optional<int> named_room) {
    if (fate_ != Fate::playing) return {.error = "the game is over; start a new one"};
    if (!cave_->view(room_).leads_to(way))
        return {.error = formatted("room {} has no way to {}; its ways are {}", room_, way,
                                   room_list(cave_->ways[room_]))};
    if (way == exit_way) {
        if (named_room != cave_->wumpus)
            return lose(Fate::wrong_room, "You are out, but did not name the room of the Wumpus.");
        if (manual_)
            return lose(Fate::manual_exit,
                        "You are out and named the right room, but a manual game wins no token.");
        fate_ = Fate::won;
        return {.end = victory_token_};
    }
    room_ = way;
    if (room_ == cave_->wumpus) return lose(Fate::wumpus, "The Wumpus ate you.");
    if (cave_->has_pit(room_)) return lose(Fate::pit, "You fell into a pit.");
    return look();
}

Reply Game::lose(Fate fate, std::string message) {
    fate_ = fate;
    return {.end = std::string(game_lost), .message = std::move(message)};
}

}  // namespace mazewalk::wumpus
