#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <memory>

#include "support/http/http.hpp"
#include "wumpus/player/play.hpp"
#include "wumpus/rules/game.hpp"
#include "wumpus/rules/protocol.hpp"

namespace mazewalk::wumpus {

constexpr std::string_view hidden_token = "<token>";

std::string request_text(const Request& request, std::string_view token);
std::string reply_text(const Reply& reply, std::string_view line_end);
/// Both, for a transcript: with the player's token hidden and only printable text.
std::string exchange_text(const Request& request, const Reply& reply);

/// Reads lines of `name: value`, or a form-encoded body. Throws InputError.
Request parse_request(std::string_view body);
/// Lines that are not part of the protocol are passed over. Throws InputError.
Reply parse_reply(std::string_view body);

/// A server as the opponent. The token is taken out of everything that it says. Throws Error.
Opponent remote_opponent(const http::Url& url, const std::string& token, std::chrono::milliseconds timeout);

/// A server's games, one for each token. It knows no network, and is told the time.
class Lobby {
public:
    using Time = std::chrono::steady_clock::time_point;
    static constexpr std::size_t most_games = 10'000;
    static constexpr int most_moves = 10'000;

    /// Gets each exchange that was not refused, as transcript text, with the number of its game.
    using Logger = std::function<void(std::uint64_t game, std::string_view token, std::string_view text)>;

    /// Without a cave, each game gets the seed's next one.
    Lobby(std::uint64_t seed, std::optional<Cave> cave, Logger logger = {});

    /// The reply to a request's body.
    Reply answer(std::string_view body, Time now);

private:
    struct Table {
        std::shared_ptr<const Cave> cave;
        Game game;
        std::uint64_t number;
        bool manual;
        Time last_move;
        int moves = 0;
    };

    Reply start(const Request& request, Time now);
    Reply move(const Request& request, Time now);
    bool make_room(Time now);
    void log(const Table& table, const Request& request, const Reply& reply) const;

    std::uint64_t seed_;
    std::shared_ptr<const Cave> fixed_cave_;
    Logger logger_;
    std::map<std::string, Table> tables_;
    std::uint64_t games_started_ = 0;
};

}  // namespace mazewalk::wumpus
