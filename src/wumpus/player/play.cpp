#include "wumpus/player/play.hpp"

#include "support/error.hpp"
#include "support/format.hpp"

namespace mazewalk::wumpus {
namespace {

std::string reason_text(const Decision& decision) {
    using Reason = Decision::Reason;
    const std::string way =
        decision.move == decision.target ? "" : formatted(", by way of {}", decision.move);
    switch (decision.reason) {
        case Reason::safe_room:
            return formatted(
                "go to {}{}. It is new and safe.{}", decision.target, way,
                decision.candidates.empty() ? "" : " No other safe room is likelier to lead back.");
        case Reason::least_risk:
            return formatted("no safe room is left, so risk {}{}. No other room is less likely to kill.",
                             decision.target, way);
        case Reason::on_the_way:
            if (decision.move == exit_way)
                return formatted("take the exit and name room {}.", *decision.named_room);
            return formatted("go on to {}{}.",
                             decision.target == exit_way ? "the exit" : std::to_string(decision.target), way);
        case Reason::leave_sure:
            return formatted("the Wumpus can only be in room {}, so leave{}.", *decision.named_room, way);
        case Reason::leave_guessing:
            return formatted("leave{} and guess room {}. That guess is right {:.0f}% of the time.", way,
                             *decision.named_room, 100 * decision.certainty);
        case Reason::trapped: return "give up. Neither the exit nor a room worth entering can be reached.";
    }
    return {};
}

std::string figures_of(const Candidate& candidate) {
    if (candidate.way_back)
        return formatted("safe; the chance of a way back is {:.0f}%", 100 * *candidate.way_back);
    return formatted("risk {:4.1f}% (pit {:4.1f}%, Wumpus {:4.1f}%)",
                     100 * (candidate.pit + candidate.wumpus), 100 * candidate.pit, 100 * candidate.wumpus);
}

}  // namespace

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

std::string explanation_of(const RoomView& here, const Decision& decision) {
    std::string text = formatted("In {} ({}): {}", here.room, name_of(here.sense), reason_text(decision));
    for (const Candidate& candidate : decision.candidates)
        text += formatted("\n  room {:2}: {}", candidate.room, figures_of(candidate));
    return text;
}

}  // namespace mazewalk::wumpus
