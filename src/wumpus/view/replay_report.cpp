#include <algorithm>

#include "maze/render/text_maps.hpp"
#include "support/format.hpp"
#include "support/json.hpp"
#include "wumpus/view/view.hpp"

namespace mazewalk::wumpus {
namespace {

std::string_view standing_of(int named_room, const Knowledge& knowledge, const Deductions& deductions) {
    if (!knowledge.may_hold_wumpus(named_room)) return "ruled out";
    return deductions.possible_wumpus && deductions.possible_wumpus->size() == 1 ? "proved" : "a guess";
}

std::string_view known_of(int room, const Knowledge& knowledge) {
    if (knowledge.find(room) != nullptr) return "where she has been";
    const Deductions known = knowledge.deduce();
    if (std::ranges::binary_search(known.certain_pits, room)) return "a certain pit";
    if (known.possible_wumpus == std::vector{room}) return "the Wumpus's room";
    return knowledge.clear_of_pits(room) && !knowledge.may_hold_wumpus(room) ? "known to be safe" : "a risk";
}

std::string_view result_of(const Replay& game) {
    if (game.ending == Ending::in_cave) return "unfinished";
    if (game.ending == Ending::found && game.manual) return "escaped (manual game)";
    return game.won ? "won" : "lost";
}

}  // namespace

std::string sentence_of(const Replay& game) {
    return formatted("Explorer took {} steps {}.", game.steps(),
                     game.ending == Ending::found  ? "to find the exit"
                     : game.ending == Ending::died ? formatted("and died in room {}", game.route.back())
                                                   : "and is still in the cave");
}

void for_each_step(
    const Replay& game,
    const std::function<void(std::size_t step, const Knowledge&, const std::string& reason)>& visit) {
    Knowledge knowledge;
    for (std::size_t step = 0; step < game.route.size(); ++step) {
        const int room = game.route[step];
        std::string reason = step == 0          ? formatted("the start, in {}", room)
                             : room == exit_way ? "out through the exit"
                                                : formatted("to {}, {}", room, known_of(room, knowledge));
        if (game.ending == Ending::died && step + 1 == game.route.size()) {
            reason += ", where she dies";
        } else if (const RoomView* view = game.knowledge.find(room)) {
            knowledge.observe(*view);
            reason += formatted(" ({})", name_of(view->sense));
        }
        visit(step, knowledge, reason);
    }
}

void write_rooms(Sink& out, const Knowledge& knowledge) {
    for (const RoomView& view : knowledge.visited()) {
        const char symbol = view.room == knowledge.visited()[0].room ? 'S'
                            : view.leads_to(exit_way)                ? 'E'
                                                                     : '+';
        out << '[' << symbol << "] " << view.room << " -> " << room_list(view.ways) << " ("
            << name_of(view.sense) << ")\n";
    }
}

void write_deductions(Sink& out, const Deductions& deductions) {
    out << "Safe rooms: " << room_list(deductions.safe) << '\n';
    out << "Certain pits: " << room_list(deductions.certain_pits) << '\n';
    out << "Possible pits: " << room_list(deductions.possible_pits) << '\n';
    out << "Possible Wumpus rooms: "
        << (deductions.possible_wumpus ? room_list(*deductions.possible_wumpus) : "unknown") << '\n';
}

void write_replay_report(Sink& out, const Replay& game) {
    write_header(out, usual_banner, "Wumpus:");
    out << sentence_of(game) << "\n\n";
    write_rooms(out, game.knowledge);
    out << "\nRoute: " << room_list(game.route) << '\n';
    const Deductions deductions = game.knowledge.deduce();
    write_deductions(out, deductions);
    out << "Named room: "
        << (game.named_room ? formatted("{} ({})", *game.named_room,
                                        standing_of(*game.named_room, game.knowledge, deductions))
                            : "none");
    out << "\nResult: " << result_of(game) << '\n';
}

void write_replay_json(Sink& out, const Replay& game) {
    const Deductions deductions = game.knowledge.deduce();
    Json json = Json::object();
    json.set("walker", "wumpus-replay")
        .set("outcome", game.ending == Ending::found  ? "found"
                        : game.ending == Ending::died ? "died"
                                                      : "in-cave")
        .set("steps", game.steps())
        .set("path", Json::array_of(game.route))
        .set("safe_rooms", Json::array_of(deductions.safe))
        .set("certain_pits", Json::array_of(deductions.certain_pits))
        .set("possible_pits", Json::array_of(deductions.possible_pits))
        .set("possible_wumpus_rooms",
             deductions.possible_wumpus ? Json::array_of(*deductions.possible_wumpus) : Json())
        .set("named_room", game.named_room ? Json(*game.named_room) : Json())
        .set("result", result_of(game));
    out << json.text() << '\n';
}

}  // namespace mazewalk::wumpus
