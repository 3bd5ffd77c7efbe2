#include <random>

#include "support/error.hpp"
#include "wumpus/net/net.hpp"
#include "wumpus/rules/cave.hpp"

namespace mazewalk::wumpus {
namespace {

constexpr std::chrono::seconds time_per_move(5);
constexpr std::chrono::minutes manual_game_kept(30);
constexpr std::size_t longest_token = 200;

/// A token does not come from the seed, which a class may know.
std::string new_victory_token() {
    constexpr std::string_view base64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    static thread_local std::random_device entropy;
    std::string token(24, ' ');
    for (char& c : token) c = base64[entropy() % base64.size()];
    return token;
}

}  // namespace

Lobby::Lobby(std::uint64_t seed, std::optional<Cave> cave, Logger logger)
    : seed_(seed),
      fixed_cave_(cave ? std::make_shared<Cave>(std::move(*cave)) : nullptr),
      logger_(std::move(logger)) {}

Reply Lobby::answer(std::string_view body, Time now) {
    Request request;
    try {
        request = parse_request(body);
    } catch (const InputError& error) {
        return {.error = error.what()};
    }
    if (request.token.empty() || request.token.size() > longest_token)
        return {.error = "send 'token: ...' with up to 200 characters of your choice"};
    if (request.wumpus && !request.move) return {.error = "'wumpus' goes with 'move: -1'"};
    return request.move ? move(request, now) : start(request, now);
}

Reply Lobby::start(const Request& request, Time now) {
    tables_.erase(request.token);
    if (tables_.size() == most_games && !make_room(now))
        return {.error = "the server is full; try again later"};
    const std::uint64_t number = games_started_++;
    const auto cave =
        fixed_cave_ ? fixed_cave_
                    : std::make_shared<const Cave>(generate_cave(shape_for(request.manual), seed_, number));
    const Table& table =
        tables_
            .emplace(request.token, Table{cave, Game(*cave, request.manual, new_victory_token()), number,
                                          request.manual, now})
            .first->second;
    log(table, request, table.game.look());
    return table.game.look();
}

Reply Lobby::move(const Request& request, Time now) {
    const auto found = tables_.find(request.token);
    if (found == tables_.end())
        return {.error = "this token has no game; start one by sending the token alone"};
    Table& table = found->second;
    if (request.move == exit_way && !request.wumpus)
        return {.error = "name the room of the Wumpus when you leave, as in 'wumpus: 7'"};

    Reply reply{.end = std::string(game_lost)};
    if (!table.manual && now - table.last_move > time_per_move)
        reply.message = "Time is up: a move may take 5 seconds.";
    else if (table.moves == most_moves)
        reply.message = "You have wandered for too long.";
    else
        reply = table.game.move(*request.move, request.wumpus);
    if (reply.error) return reply;

    log(table, request, reply);
    table.last_move = now;
    ++table.moves;
    if (reply.end) tables_.erase(found);
    return reply;
}

bool Lobby::make_room(Time now) {
    return std::erase_if(tables_, [&](const auto& entry) {
               return now - entry.second.last_move >
                      (entry.second.manual ? std::chrono::seconds(manual_game_kept) : time_per_move);
           }) > 0;
}

void Lobby::log(const Table& table, const Request& request, const Reply& reply) const {
    if (logger_) logger_(table.number, request.token, exchange_text(request, reply));
}

}  // namespace mazewalk::wumpus
