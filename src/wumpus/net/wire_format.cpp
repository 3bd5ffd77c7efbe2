#include <algorithm>
#include <charconv>

#include "support/error.hpp"
#include "support/format.hpp"
#include "support/line_reader.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "wumpus/net/net.hpp"

namespace mazewalk::wumpus {
namespace {

/// A `+` stays: tokens hold it and never a blank, and clients often forget to encode it.
std::string percent_decoded(std::string_view text) {
    std::string decoded;
    for (std::size_t at = 0; at < text.size(); ++at) {
        unsigned code = 0;
        const bool escape =
            text[at] == '%' && at + 2 < text.size() &&
            std::from_chars(&text[at + 1], &text[at + 1] + 2, code, 16).ptr == &text[at + 1] + 2;
        decoded += escape ? static_cast<char>(code) : text[at];
        at += escape ? 2 : 0;
    }
    return decoded;
}

std::pair<std::string, std::string_view> split_pair(std::string_view pair, char separator) {
    const std::size_t at = std::min(pair.find(separator), pair.size());
    return {lowered(trim(pair.substr(0, at))), trim(pair.substr(std::min(at + 1, pair.size())))};
}

}  // namespace

std::string request_text(const Request& request, std::string_view token) {
    std::string text = formatted("token: {}\n", token);
    if (request.manual) text += "manual: true\n";
    if (request.move) text += formatted("move: {}\n", *request.move);
    if (request.wumpus && request.move == exit_way) text += formatted("wumpus: {}\n", *request.wumpus);
    return text;
}

std::string reply_text(const Reply& reply, std::string_view line_end) {
    std::string text;
    const auto add = [&](std::string_view name, std::string_view value) {
        text += formatted("{}: {}{}", name, abridged(value, 300), line_end);
    };
    if (reply.view) {
        add("room", std::to_string(reply.view->room));
        add("ways", room_list(reply.view->ways));
        add("sense", name_of(reply.view->sense));
    }
    if (reply.end) add("end", *reply.end);
    if (!reply.message.empty()) add("message", reply.message);
    if (reply.error) add("error", *reply.error);
    return text;
}

std::string exchange_text(const Request& request, const Reply& reply) {
    return request_text(request, hidden_token) + reply_text(reply, "\n");
}

Request parse_request(std::string_view body) {
    const std::string text = without_byte_order_mark(body);
    const bool is_form = text.find('=') < text.find(':');
    PairReader pairs;
    for (const std::string_view pair : split_words(text, is_form ? "&\r\n" : "\r\n")) {
        if (trim(pair).empty()) continue;
        const auto [name, value] = split_pair(pair, is_form ? '=' : ':');
        if (!is_word_of(name, "token manual move wumpus"))
            throw InputError(0,
                             "a request has only the names token, manual, move and wumpus, as in 'move: 7'");
        pairs.add(name, is_form ? percent_decoded(value) : value, 0);
    }
    return pairs.finish().request;
}

Reply parse_reply(std::string_view body) {
    const std::string text = without_byte_order_mark(body);
    PairReader pairs;
    for (const std::string_view line : split_words(text, "\r\n"))
        if (const auto [name, value] = split_pair(line, ':');
            is_word_of(name, "room ways sense end message error"))
            pairs.add(name, value, 0);
    return pairs.finish().reply;
}

}  // namespace mazewalk::wumpus
