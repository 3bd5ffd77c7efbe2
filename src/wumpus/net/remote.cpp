#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "wumpus/net/net.hpp"

namespace mazewalk::wumpus {
namespace {

constexpr int most_remote_moves = 20'000;

/// Servers echo what they were sent, sometimes as a form decoder or an encoder left it.
std::string without_token(std::string text, const std::string& token) {
    const std::string encoded =
        replace_all(replace_all(replace_all(token, "+", "%2B"), "/", "%2F"), "=", "%3D");
    for (const std::string& form :
         {token, encoded, replace_all(token, "+", " "), replace_all(token, "/", "\\/")})
        text = replace_all(text, form, "\1");
    return replace_all(text, "\1", hidden_token);
}

Reply reply_in(const http::Response& response, const std::string& token) {
    const std::string excerpt = in_quotes(without_token(std::string(trim(response.body)), token));
    const bool is_page = trim(response.body).starts_with('<');
    if (response.status / 100 == 3)
        throw Error(
            formatted("the server redirects elsewhere (HTTP {}), and mazewalk contacts no other address; "
                      "give the new URL",
                      response.status));
    if (response.status != 200 && !is_page)
        throw Error(formatted("the server refused the request with HTTP {}: {}; {}", response.status, excerpt,
                              response.status == 429 || response.status >= 500
                                  ? "try again later"
                                  : "check the URL and the token"));
    Reply reply;
    try {
        reply = parse_reply(response.body);
    } catch (const InputError& error) {
        if (!is_page) throw Error(formatted("the server's reply is cut off or malformed: {}", error.what()));
    }
    if (is_page && (response.status != 200 || !(reply.view || reply.end)))
        throw Error(
            formatted("the server sent an HTML page (HTTP {}) and no game; check the URL", response.status));
    // A server that gives its reason has said what to do. Any other reply is most often to a wrong token.
    if (!reply.view && !reply.end)
        return {.error = reply.error ? in_quotes(without_token(*reply.error, token))
                                     : excerpt + "; check the token"};

    // A short token could turn up in a victory token by chance.
    constexpr std::size_t unmistakable = 8;
    if (reply.end && token.size() >= unmistakable) reply.end = without_token(*reply.end, token);
    return {reply.view, reply.end, without_token(reply.message, token)};
}

}  // namespace

Opponent remote_opponent(const http::Url& url, const std::string& token, std::chrono::milliseconds timeout) {
    return [=, moves = 0](const Request& request) mutable {
        moves = request.move ? moves + 1 : 0;
        if (moves > most_remote_moves) throw Error("the server's cave seems to have no end; check the URL");
        try {
            return reply_in(http::post(url, request_text(request, token), timeout), token);
        } catch (const Error& error) {
            if (!request.move) throw;
            throw Error(
                formatted("{}. The move may have counted, so it is not sent again; run again for a new game",
                          error.what()));
        }
    };
}

}  // namespace mazewalk::wumpus
