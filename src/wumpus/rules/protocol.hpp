#pragma once

#include <cstdint>
#include <string_view>

#include "wumpus/rules/cave.hpp"

namespace mazewalk::wumpus {

constexpr std::string_view game_lost = "game is lost";

/// Without a move, it starts a game.
struct Request {
    std::string token;
    bool manual = false;
    std::optional<int> move;
    std::optional<int> wumpus;
};

/// A room, an end or a refusal.
struct Reply {
    std::optional<RoomView> view;
    std::optional<std::string> end;  ///< `game_lost`, or the victory token.
    std::string message;
    std::optional<std::string> error;

    bool is_victory() const;
};

struct Exchange {
    Request request;
    Reply reply;
    std::int64_t line = 0;  ///< The line of the move, in the file that it came from.
    std::int64_t reply_line = 0;
};

/// One game: the exchange that starts it, then one for each move.
using Dialogue = std::vector<Exchange>;

/// Collects a request and a reply from `name: value` pairs, which may come in any order.
class PairReader {
public:
    /// Throws InputError for a pair that is unknown, repeated or malformed.
    void add(std::string_view name, std::string_view value, std::int64_t line);
    /// Takes every pair on a line; the two-column layout has two.
    void add_line(std::string_view text, std::int64_t line);

    bool empty() const { return names_.empty(); }
    bool has_reply() const;
    /// Throws InputError if a room lacks its ways or its sense.
    Exchange finish() const;

private:
    bool has(std::string_view name) const;

    Exchange exchange_;
    RoomView view_;
    std::vector<std::string> names_;
};

/// A room number, or -1. The error does not quote the text, which could be a token.
int parse_room(std::string_view name, std::string_view value, std::int64_t line);
std::vector<int> parse_rooms(std::string_view name, std::string_view value, std::int64_t line);
Ways parse_ways(std::string_view name, std::string_view value, std::int64_t line);

}  // namespace mazewalk::wumpus
