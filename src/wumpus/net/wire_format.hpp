#pragma once

#include "support/http/http.hpp"
#include "wumpus/player/play.hpp"
#include "wumpus/rules/protocol.hpp"

namespace mazewalk::wumpus {

constexpr std::string_view hidden_token = "<token>";

std::string request_text(const Request& request, std::string_view token);
std::string reply_text(const Reply& reply, std::string_view line_end);
/// Both, for a transcript: with the player's token hidden and only printable text.
std::string exchange_text(const Request& request, const Reply& reply);

/// From lines of `name: value`, or from a form-encoded body. Throws InputError.
Request parse_request(std::string_view body);
/// Lines that are not part of the protocol are passed over. Throws InputError.
Reply parse_reply(std::string_view body);

/// A server as the opponent. The token is taken out of everything that it says. Throws Error.
Opponent remote_opponent(const http::Url& url, const std::string& token, std::chrono::milliseconds timeout);

}  // namespace mazewalk::wumpus
