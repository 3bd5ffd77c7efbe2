#include "wumpus/player/explanation.hpp"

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

std::string explanation_of(const RoomView& here, const Decision& decision) {
    std::string text = formatted("In {} ({}): {}", here.room, name_of(here.sense), reason_text(decision));
    for (const Candidate& candidate : decision.candidates)
        text += formatted("\n  room {:2}: {}", candidate.room, figures_of(candidate));
    return text;
}

}  // namespace mazewalk::wumpus
