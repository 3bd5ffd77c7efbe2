#include "exercises/wumpus/referee.hpp"

#include <algorithm>
#include <utility>

#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "wumpus/net/net.hpp"

namespace mazewalk {
namespace {

constexpr int most_game_moves = 2000;

bool can_reach_safe_room(const wumpus::Knowledge& knowledge, int from) {
    std::set<int> reached = {from};
    for (std::vector<int> pending = {from}; !pending.empty();) {
        const int room = pending.back();
        pending.pop_back();
        const wumpus::RoomView* view = knowledge.find(room);
        if (view == nullptr && knowledge.clear_of_pits(room) && knowledge.clear_of_wumpus(room)) return true;
        if (view == nullptr) continue;
        for (const int way : view->ways)
            if (way != wumpus::exit_way && reached.insert(way).second) pending.push_back(way);
    }
    return false;
}

}  // namespace

Referee::Referee(const wumpus::Cave& cave)
    : game_(cave), transcript_(wumpus::exchange_text({}, game_.look())), here_(cave.start) {
    knowledge_.observe(cave.view(cave.start));
}

std::string Referee::opening() const {
    return wumpus::reply_text(game_.look(), "\n");
}

std::optional<std::string> Referee::answer(std::string_view output) {
    std::string replies;
    for (const char c : output) {
        if (c != '\n')
            unfinished_line_ += c;
        else if (!is_over())
            replies += take_line(std::exchange(unfinished_line_, {}));
    }
    return is_over() ? std::nullopt : std::optional(replies);
}

std::string Referee::take_line(std::string_view line) {
    if (!starts_with_any_case(trim(line), "move") && !starts_with_any_case(trim(line), "wumpus")) return "";
    try {
        const wumpus::Request part = wumpus::parse_request(line);
        if (part.move) request_.move = part.move;
        if (part.wumpus) request_.wumpus = part.wumpus;
    } catch (const InputError&) {
        mistake_ = {"bad-request", "a line that is not in the protocol",
                    formatted("Your program printed {}; write 'move: 7', or 'move: -1' and then 'wumpus: 7'.",
                              in_quotes(line))};
        return "";
    }
    if (!request_.move || (request_.move == wumpus::exit_way && !request_.wumpus)) return "";

    const wumpus::Reply reply = game_.move(*request_.move, request_.wumpus);
    transcript_ += wumpus::exchange_text(request_, reply);
    if (reply.error)
        mistake_ = {"illegal-move", "a move that is none of the room's ways",
                    "A move must be one of the room's three ways. Some passages are one-way."};
    else if (reply.end)
        mistake_ = blame_for_loss();
    else if (++moves_ == most_game_moves)
        mistake_ = {"wandering", "wandering without end",
                    formatted("Your program made {} moves. When no safe room is left, take a risk or leave.",
                              moves_)};
    if (reply.view) knowledge_.observe(*reply.view);
    here_ = *std::exchange(request_, {}).move;
    return wumpus::reply_text(reply, "\n");
}

std::optional<Mistake> Referee::blame_for_loss() const {
    const wumpus::Deductions known = knowledge_.deduce();
    const int entered = *request_.move;
    if (fate() == wumpus::Fate::won) return std::nullopt;
    if (fate() == wumpus::Fate::wrong_room) {
        if (knowledge_.may_hold_wumpus(*request_.wumpus)) return std::nullopt;
        return Mistake{"ruled-out", "naming a room that the senses rule out",
                       "Every room with a stench has a way to the Wumpus, and no other room has."};
    }
    if (std::ranges::count(known.certain_pits, entered) > 0 || known.possible_wumpus == std::vector{entered})
        return Mistake{"certain-death", "entering a room known to be deadly",
                       formatted("The senses so far prove that room {} kills.", entered)};
    if (can_reach_safe_room(knowledge_, here_))
        return Mistake{"needless-risk", "a risk while a safe room was left",
                       "Explore every room that is known to be safe first."};
    return std::nullopt;
}

}  // namespace mazewalk
