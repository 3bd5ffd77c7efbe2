#include "wumpus/rules/protocol.hpp"

#include <algorithm>
#include <climits>

#include "support/error.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk::wumpus {
namespace {

constexpr std::array<std::string_view, 10> pair_names = {"token", "manual", "move", "wumpus",  "room",
                                                         "ways",  "sense",  "end",  "message", "error"};

/// The known name that the text starts with, if a colon follows it.
std::optional<std::string_view> name_at_start(std::string_view text) {
    for (const std::string_view name : pair_names)
        if (starts_with_any_case(text, name) && trim(text.substr(name.size(), 16)).starts_with(':'))
            return name;
    return std::nullopt;
}

Sense parse_sense(std::string_view value, std::int64_t line) {
    const std::string text = join(split_words(lowered(value), " \t,"), " ");
    if (text == "stench draft") return {true, true};
    for (const Sense sense : {Sense{false, false}, Sense{true, false}, Sense{false, true}, Sense{true, true}})
        if (text == name_of(sense)) return sense;
    throw InputError(line, "'sense' is not known; write safe, draft, stench or draft stench");
}

}  // namespace

bool Reply::is_victory() const {
    return end && !lowered(join(split_words(*end), " ")).starts_with(game_lost);
}

int parse_room(std::string_view name, std::string_view value, std::int64_t line) {
    const std::optional<std::int64_t> room = parse_integer(trim(value));
    if (!room || *room < exit_way || *room > INT_MAX)
        throw InputError(
            line,
            formatted(
                "'{}' holds something that is not a room; give a whole number from 0, or -1 for the exit",
                name));
    return static_cast<int>(*room);
}

std::vector<int> parse_rooms(std::string_view name, std::string_view value, std::int64_t line) {
    std::vector<int> rooms;
    for (const std::string_view word : split_words(value, " \t,"))
        rooms.push_back(parse_room(name, word, line));
    return rooms;
}

Ways parse_ways(std::string_view name, std::string_view value, std::int64_t line) {
    const std::vector<int> ways = parse_rooms(name, value, line);
    if (ways.size() != 3)
        throw InputError(line,
                         formatted("'{}' has {} numbers; give the room's three ways", name, ways.size()));
    return {ways[0], ways[1], ways[2]};
}

bool PairReader::has(std::string_view name) const {
    return std::ranges::find(names_, name) != names_.end();
}

bool PairReader::has_reply() const {
    return has("room") || has("ways") || has("sense") || has("end") || has("error");
}

void PairReader::add(std::string_view name, std::string_view value, std::int64_t line) {
    if (has(name))
        throw InputError(
            line, formatted("a second '{}' in one exchange; begin each request with a 'token:' line", name));
    if (empty() || name == "move") exchange_.line = line;
    if (!has_reply()) exchange_.reply_line = line;
    names_.emplace_back(name);
    if (name == "token")
        exchange_.request.token = value;
    else if (name == "manual")
        exchange_.request.manual = true;
    else if (name == "move")
        exchange_.request.move = parse_room(name, value, line);
    else if (name == "wumpus")
        exchange_.request.wumpus = parse_room(name, value, line);
    else if (name == "room")
        view_.room = parse_room(name, value, line);
    else if (name == "ways")
        view_.ways = parse_ways(name, value, line);
    else if (name == "sense")
        view_.sense = parse_sense(value, line);
    else if (name == "end")
        exchange_.reply.end = value;
    else if (name == "message")
        exchange_.reply.message = value;
    else if (name == "error")
        exchange_.reply.error = value;
    else
        throw InputError(line, formatted("a name is not one of {}", join(pair_names, ", ")));
    if (name == "end" && value.empty())
        throw InputError(line, "'end' is empty; give 'game is lost' or the victory token");
}

void PairReader::add_line(std::string_view text, std::int64_t line) {
    for (text = trim(text); !text.empty();) {
        const std::optional<std::string_view> name = name_at_start(text);
        if (!name)
            throw InputError(
                line, formatted("this line is not 'name: value'; the names are {}", join(pair_names, ", ")));
        text.remove_prefix(text.find(':') + 1);
        std::size_t end = *name == "message" || *name == "error" ? text.size() : 0;
        while (end < text.size() && !(end > 0 && is_blank(text[end - 1]) && name_at_start(text.substr(end))))
            ++end;
        add(*name, trim(text.substr(0, end)), line);
        text.remove_prefix(end);
    }
}

Exchange PairReader::finish() const {
    Exchange exchange = exchange_;
    if (has("end") || has("error") || !has_reply()) return exchange;
    for (const std::string_view name : {"room", "ways", "sense"})
        if (!has(name))
            throw InputError(exchange.reply_line,
                             formatted("this reply has no '{}'; a room needs room, ways and sense", name));
    if (view_.room == exit_way)
        throw InputError(exchange.reply_line, "-1 is the exit, not a room; rooms count from 0");
    exchange.reply.view = view_;
    return exchange;
}

}  // namespace mazewalk::wumpus
