#include <algorithm>
#include <map>

#include "support/format.hpp"
#include "support/text.hpp"
#include "wumpus/rules/game.hpp"
#include "wumpus/rules/game_files.hpp"

namespace mazewalk::wumpus {
namespace {

struct Entry {
    std::string value;
    std::int64_t line;
};

/// The file's lines by name. Nothing is sized by the `rooms` line, which may promise anything.
struct Entries {
    std::map<std::string, Entry> named;
    std::map<int, Entry> rooms;
    std::vector<Entry> moves;

    const Entry& required(const std::string& name) const {
        const auto entry = named.find(name);
        if (entry == named.end())
            throw InputError(0, formatted("the cave has no '{0}' line; add '{0}: ...'", name));
        return entry->second;
    }
};

void add_entry(Entries& entries, const Line& line) {
    const std::string_view text = trim(line.text.substr(0, line.text.find('#')));
    if (text.empty()) return;
    const std::size_t colon = text.find(':');
    const std::string name = lowered(trim(text.substr(0, colon)));
    const Entry entry{std::string(trim(text.substr(colon + 1))), line.number};
    const bool is_named =
        name == "rooms" || name == "pits" || name == "wumpus" || name == "start" || name == "guess";
    if (colon == std::string_view::npos || !(is_named || name == "moves" || name.starts_with("room")))
        throw InputError(line.number,
                         "this is no line of a cave file; those start with rooms:, room N:, pits:, wumpus:, "
                         "start:, moves: or guess:");
    if (name == "moves")
        entries.moves.push_back(entry);
    else if (is_named
                 ? !entries.named.emplace(name, entry).second
                 : !entries.rooms
                        .emplace(parse_room("room", std::string_view(name).substr(4), line.number), entry)
                        .second)
        throw InputError(line.number, formatted("'{}' is given twice; keep one of the lines",
                                                join(split_words(name), " ")));
}

int inside(int room, int rooms, std::int64_t line) {
    if (room < 0 || room >= rooms)
        throw InputError(
            line, formatted("there is no room {}; a cave of {} rooms has 0 to {}", room, rooms, rooms - 1));
    return room;
}

std::vector<Ways> read_ways(const Entries& entries) {
    const Entry& count = entries.required("rooms");
    const std::int64_t rooms = parse_integer(count.value).value_or(0);
    if (rooms < 1 || rooms > 2'000'000'000)
        throw InputError(count.line, "'rooms' is not a number of rooms; give a whole number from 1");
    std::vector<Ways> all_ways;
    for (const auto& [room, entry] : entries.rooms) {
        if (inside(room, static_cast<int>(rooms), entry.line) != std::ssize(all_ways)) break;
        all_ways.push_back(parse_ways(formatted("room {}", room), entry.value, entry.line));
        for (const int way : all_ways.back())
            if (way != exit_way) inside(way, static_cast<int>(rooms), entry.line);
    }
    if (std::ssize(all_ways) != rooms)
        throw InputError(
            count.line,
            formatted("the cave has {0} rooms, but room {1} is missing; add 'room {1}:' with its three ways",
                      rooms, all_ways.size()));
    return all_ways;
}

Cave cave_of(const Entries& entries) {
    Cave cave{.ways = read_ways(entries)};
    const auto room_named = [&](const std::string& name) {
        const Entry& entry = entries.required(name);
        return inside(parse_room(name, entry.value, entry.line), cave.rooms(), entry.line);
    };
    if (const Entry& pits = entries.required("pits"); lowered(pits.value) != "none")
        for (const int pit : parse_rooms("pits", pits.value, pits.line))
            cave.pits.push_back(inside(pit, cave.rooms(), pits.line));
    std::ranges::sort(cave.pits);
    cave.pits.erase(std::unique(cave.pits.begin(), cave.pits.end()), cave.pits.end());
    cave.wumpus = room_named("wumpus");
    cave.start = room_named("start");
    if (cave.start == cave.wumpus || cave.has_pit(cave.start))
        throw InputError(entries.required("start").line,
                         "the start holds a pit or the Wumpus; start in another room");
    return cave;
}

}  // namespace

bool opens_cave_file(LineReader& lines) {
    return std::ranges::any_of(lines.peek_filled(100), [](const Line& line) {
        const std::string_view text = trim(line.text);
        return starts_with_any_case(text, "rooms") || starts_with_any_case(text, "pits");
    });
}

CaveFile read_cave_file(LineReader& lines) {
    Entries entries;
    while (const std::optional<Line> line = lines.next_filled()) add_entry(entries, *line);
    CaveFile file{.cave = cave_of(entries)};
    for (const Entry& moves : entries.moves) {
        if (lowered(moves.value) == "none") continue;
        for (const int way : parse_rooms("moves", moves.value, moves.line))
            file.moves.push_back({way, moves.line});
    }
    if (const auto guess = entries.named.find("guess");
        guess != entries.named.end() && lowered(guess->second.value) != "none")
        file.guess = parse_room("guess", guess->second.value, guess->second.line);
    return file;
}

std::string cave_text(const Cave& cave) {
    std::string text = formatted("rooms: {}\n", cave.rooms());
    for (int room = 0; room < cave.rooms(); ++room)
        text += formatted("room {}: {}\n", room, room_list(cave.ways[room]));
    return text +
           formatted("pits: {}\nwumpus: {}\nstart: {}\n", room_list(cave.pits), cave.wumpus, cave.start);
}

Dialogue play_moves(const CaveFile& file) {
    Game game(file.cave);
    Dialogue dialogue = {{.reply = game.look()}};
    for (const auto [way, line] : file.moves)
        dialogue.push_back({{.move = way, .wumpus = file.guess}, game.move(way, file.guess), line, line});
    return dialogue;
}

}  // namespace mazewalk::wumpus
