#include "wumpus/player/play.hpp"

#include "support/error.hpp"
#include "support/format.hpp"

namespace mazewalk::wumpus {

Opponent opponent_for(Game& game) {
    return [&game](const Request& request) {
        return request.move ? game.move(*request.move, request.wumpus) : game.look();
    };
}

Exchange play_game(Player player, const Opponent& opponent, bool manual, const Spectator& spectator) {
    for (Request request{.manual = manual};;) {
        Reply reply = opponent(request);
        if (reply.error) throw Error("the server refused the request: " + *reply.error);
        if (spectator.exchange) spectator.exchange(request, reply);
        if (reply.end && !request.move)
            throw Error("the server ended the game before it began; check the token");
        if (reply.end) return {request, reply};
        if (request.move && reply.view->room != *request.move)
            throw Error(
                formatted("the move was to {}, but the server answered from room {}; is someone else playing "
                          "with this token?",
                          *request.move, reply.view->room));
        const Decision decision = player.decide(*reply.view);
        if (spectator.decision) spectator.decision(*reply.view, decision);
        if (decision.reason == Decision::Reason::trapped) return {request, reply};
        request = {.move = decision.move,
                   .wumpus = decision.move == exit_way ? decision.named_room : std::nullopt};
    }
}

CaveShape shape_of(const Cave& cave) {
    return {cave.rooms(), static_cast<int>(cave.pits.size())};
}

Fate fate_in(const Cave& cave, Strategy strategy) {
    Game game(cave);
    play_game(Player(shape_of(cave), strategy), opponent_for(game), false);
    return game.fate();
}

}  // namespace mazewalk::wumpus
