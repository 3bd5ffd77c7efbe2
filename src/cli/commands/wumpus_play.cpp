#include <cstdlib>

#include "cli/commands/commands.hpp"
#include "cli/commands/options.hpp"
#include "cli/terminal/input.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "wumpus/net/wire_format.hpp"
#include "wumpus/player/play.hpp"
#include "wumpus/rules/game_files.hpp"

namespace mazewalk::cli {
namespace {

wumpus::Strategy strategy_of(const Arguments& arguments) {
    const std::optional<std::string> name = arguments.text("player");
    return name == "least-risk" ? wumpus::Strategy::least_risk
           : name == "cautious" ? wumpus::Strategy::cautious
                                : wumpus::Strategy::best;
}

/// Never an option's value, which other users could read in the list of processes.
std::string token_of(const Arguments& arguments, Console& console) {
    const char* from_environment = std::getenv("MAZEWALK_TOKEN");
    std::string text = from_environment != nullptr ? from_environment : "";
    if (const std::optional<std::string> path = arguments.text("token-file"))
        text = without_byte_order_mark(Input(*path, "a token", console).read_bytes(4096));
    const std::string_view token = trim(text);
    if (token.empty() || token.size() > 4096 || contains(token, '\n') || contains(token, '\r'))
        throw Error("--url needs your token, on one line; set MAZEWALK_TOKEN or pass --token-file FILE");
    return std::string(token);
}

wumpus::Exchange play_once(const Arguments& arguments, wumpus::CaveShape shape,
                           const wumpus::Opponent& opponent, Console& console) {
    if (arguments.has("interactive")) return play_by_hand(opponent, arguments.has("manual"), console);
    wumpus::Spectator spectator{[&](const wumpus::Request& request, const wumpus::Reply& reply) {
        console.out << wumpus::exchange_text(request, reply);
        if (arguments.has("url")) console.out.flush();
    }};
    if (arguments.has("explain"))
        spectator.decision = [&](const wumpus::RoomView& here, const wumpus::Decision& decision) {
            console.note(wumpus::explanation_of(here, decision));
        };
    wumpus::Exchange last = wumpus::play_game(wumpus::Player(shape, strategy_of(arguments)), opponent,
                                              arguments.has("manual"), spectator);
    if (!last.reply.end) console.note("mazewalk: the player is trapped, and gives up this game");
    return last;
}

Status play_remote(const Arguments& arguments, Console& console) {
    const http::Url url = http::parse_url(*arguments.text("url"));
    const std::int64_t tries =
        arguments.integer("tries", 1, 1000).value_or(arguments.has("interactive") ? 1 : 10);
    const std::chrono::seconds timeout(arguments.integer("timeout", 1, 600).value_or(10));
    const wumpus::Opponent server = wumpus::remote_opponent(url, token_of(arguments, console), timeout);
    for (std::int64_t tried = 1; tried <= tries; ++tried) {
        const wumpus::Exchange last =
            play_once(arguments, wumpus::shape_for(arguments.has("manual")), server, console);
        // A manual game gives no token, so getting out is all that can be known.
        if (last.reply.is_victory() || (arguments.has("manual") && last.request.move == wumpus::exit_way))
            return Status::ok;
        console.note(formatted("mazewalk: lost game {} of {}", tried, tries));
    }
    return Status::failed;
}

Status run_play(const Arguments& arguments, Console& console) {
    arguments.allow_one_of({"games", "url"});
    arguments.allow_one_of({"games", "interactive", "explain"});
    arguments.allow_one_of({"url", "seed"});
    for (const std::string_view name : {"tries", "timeout", "token-file"})
        if (arguments.has(name) && !arguments.has("url"))
            throw Error(formatted("--{} is for playing against a server; add --url URL", name));
    if (!arguments.operands.empty() &&
        (arguments.has("games") || arguments.has("url") || arguments.has("seed")))
        throw Error("a cave file does not go with --games, --url or --seed; choose one");
    if (arguments.has("games")) return play_many(arguments, strategy_of(arguments), console);
    if (arguments.has("url")) return play_remote(arguments, console);

    const bool generated = arguments.has("seed") || (arguments.has("interactive") && arguments.file() == "-");
    const wumpus::Cave cave = generated ? wumpus::generate_cave(wumpus::shape_for(arguments.has("manual")),
                                                                seed_of(arguments, console))
                                        : load_cave(arguments.file(), console);
    wumpus::Game game(cave, arguments.has("manual"));
    play_once(arguments, wumpus::shape_of(cave), wumpus::opponent_for(game), console);
    return game.fate() == wumpus::Fate::won || game.fate() == wumpus::Fate::manual_exit ? Status::ok
                                                                                        : Status::failed;
}

}  // namespace

wumpus::Cave load_cave(const std::string& path, Console& console) {
    return Input(path, "a cave file", console).read(wumpus::read_cave);
}

Command wumpus_play_command() {
    return {.name = "wumpus-play",
            .summary = "Play Hunt the Wumpus in a cave file, on a server or by hand",
            .description =
                "mazewalk's own player explores a cave, and each request and reply is printed.\n"
                "CAVE is a file such as 'mazewalk generate cave' prints. The cautious player\n"
                "never enters a room that could kill it. least-risk enters the safest one if it\n"
                "must. best does so too, and also avoids passages that may lead only one way.",
            .operands = "[CAVE]",
            .options = {{"explain", "", "Say on standard error why each move is chosen"},
                        {"player", "best|least-risk|cautious", "Choose the player (default: best)"},
                        {"manual", "", "Play manual games: 37 rooms, no clock, no victory token"},
                        {"interactive", "", "Play yourself, at the terminal"},
                        {"seed", "S", "Play the generated caves of this seed"},
                        {"games", "N", "Play N generated caves and print the win rate"},
                        jobs_option,
                        {"url", "URL", "Play against this server, with the token in MAZEWALK_TOKEN"},
                        {"token-file", "FILE", "Take the token from this file"},
                        {"tries", "N", "The most games to play for a victory (default: 10)"},
                        {"timeout", "SECONDS", "How long to wait for each reply (default: 10)"}},
            .example = "mazewalk wumpus-play --seed 1 --explain",
            .run = run_play};
}

}  // namespace mazewalk::cli
