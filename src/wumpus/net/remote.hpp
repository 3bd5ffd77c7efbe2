#pragma once

#include "http/http.hpp"
#include "wumpus/player/play.hpp"

namespace mazewalk::wumpus {

/// A server as the opponent. The token is taken out of everything that it says. Throws Error.
Opponent remote_opponent(const http::Url& url, const std::string& token, std::chrono::milliseconds timeout);

}  // namespace mazewalk::wumpus
