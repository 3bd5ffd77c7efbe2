#include "wumpus/rules/game.hpp"

#include <algorithm>
#include <span>

#include "support/format.hpp"

namespace mazewalk::wumpus {
namespace {

using Broken = std::optional<Warning>;

Broken enter(Replay& game, const RoomView& view, std::int64_t line) {
    if (const RoomView* before = game.knowledge.find(view.room)) {
        if (!std::ranges::is_permutation(before->ways, view.ways))
            return Warning{line, formatted("the ways of room {} changed from {} to {}", view.room,
                                           room_list(before->ways), room_list(view.ways))};
        if (before->sense != view.sense)
            return Warning{line, formatted("the sense of room {} changed from {} to {}", view.room,
                                           name_of(before->sense), name_of(view.sense))};
    }
    game.knowledge.observe(view);
    game.route.push_back(view.room);
    if (const auto& why = game.knowledge.contradiction())
        return Warning{line, "no cave could give these senses: " + *why};
    return std::nullopt;
}

Broken end_game(Replay& game, const Exchange& exchange) {
    const int way = *exchange.request.move;
    game.route.push_back(way);
    game.won = exchange.reply.is_victory();
    game.ending = way == exit_way ? Ending::found : Ending::died;
    if (way == exit_way)
        game.named_room = exchange.request.wumpus;
    else if (game.won)
        return Warning{exchange.reply_line, "the game is won without taking the exit"};
    else if (game.knowledge.clear_of_pits(way) && !game.knowledge.may_hold_wumpus(way))
        game.warnings.push_back(
            {exchange.reply_line,
             formatted("the game was lost in room {}, which is safe; perhaps the clock ran out", way)});
    return std::nullopt;
}

Broken play(Replay& game, const Exchange& exchange) {
    const Reply& reply = exchange.reply;
    if (!exchange.request.move) {
        game.manual = exchange.request.manual;
        return enter(game, *reply.view, exchange.reply_line);
    }
    const int way = *exchange.request.move;
    if (game.ending != Ending::in_cave)
        return Warning{exchange.line, formatted("the move to {} comes after the end of the game", way)};
    const RoomView& here = *game.knowledge.find(game.route.back());
    if (!here.leads_to(way))
        return Warning{exchange.line, formatted("room {} has no way to {}; its ways are {}", here.room, way,
                                                room_list(here.ways))};
    if (reply.end) return end_game(game, exchange);
    if (!reply.view) {
        game.warnings.push_back({exchange.line, "the server refused this move, so it is left out"});
        return std::nullopt;
    }
    if (reply.view->room != way)
        return Warning{exchange.reply_line,
                       formatted("the move was to {}, but the reply is from room {}", way, reply.view->room)};
    return enter(game, *reply.view, exchange.reply_line);
}

}  // namespace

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

Replay replay(const Dialogue& dialogue) {
    Replay game;
    for (std::size_t played = 0; played < dialogue.size(); ++played) {
        Broken broken = play(game, dialogue[played]);
        if (!broken) continue;
        // The offending exchange may have left its mark, so play again without it. The start always stays.
        game = {};
        for (const Exchange& exchange : std::span(dialogue).first(std::max<std::size_t>(played, 1)))
            play(game, exchange);
        game.broken_rule = std::move(broken);
        break;
    }
    return game;
}

}  // namespace mazewalk::wumpus
