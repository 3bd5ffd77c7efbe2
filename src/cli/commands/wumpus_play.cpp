#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <mutex>

#include "cli/commands/commands.hpp"
#include "cli/commands/options.hpp"
#include "cli/terminal/console.hpp"
#include "cli/terminal/input.hpp"
#include "cli/terminal/progress_bar.hpp"
#include "support/format.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"
#include "wumpus/net/net.hpp"
#include "wumpus/player/play.hpp"
#include "wumpus/rules/game_files.hpp"

namespace mazewalk::cli {
namespace {

/// Wilson's 95% interval, in percent.
std::pair<double, double> confidence_interval(double won, double games) {
    constexpr double z = 1.96;
    const double middle = (won + z * z / 2) / (games + z * z);
    const double half = z / (games + z * z) * std::sqrt(won * (games - won) / games + z * z / 4);
    return {100 * std::max(0.0, middle - half), 100 * (middle + half)};
}

Status play_many(const Arguments& arguments, wumpus::Strategy strategy, Console& console) {
    using wumpus::Fate;
    constexpr std::int64_t batch = 100;
    const std::int64_t games = *arguments.integer("games", 1, 1'000'000'000);
    const int jobs = jobs_of(arguments);
    const std::uint64_t seed = seed_of(arguments, console);
    const wumpus::CaveShape shape = wumpus::shape_for(arguments.has("manual"));

    std::map<Fate, std::int64_t> fates;
    {
        ProgressBar progress(console, games);
        std::mutex mutex;
        std::size_t played = 0;
        parallel_for((games + batch - 1) / batch, jobs, [&](std::size_t index, int) {
            std::vector<Fate> results;
            for (auto game = static_cast<std::int64_t>(index) * batch;
                 game < games && std::ssize(results) < batch; ++game)
                results.push_back(wumpus::fate_in(wumpus::generate_cave(shape, seed, game), strategy));
            const std::lock_guard lock(mutex);
            for (const Fate fate : results) ++fates[fate];
            progress.show(played += results.size());
        });
    }
    const auto percent = [&](Fate fate) {
        return 100.0 * static_cast<double>(fates[fate]) / static_cast<double>(games);
    };
    console.out << formatted("Won {} of {} games ({:.1f}%).\n", fates[Fate::won], games, percent(Fate::won));
    for (const auto& [fate, cause] :
         {std::pair(Fate::pit, "Fell into a pit"), std::pair(Fate::wumpus, "Met the Wumpus"),
          std::pair(Fate::wrong_room, "Named a wrong room"), std::pair(Fate::playing, "Trapped")})
        console.out << formatted("{}: {} ({:.1f}%)\n", cause, fates[fate], percent(fate));
    const auto [low, high] =
        confidence_interval(static_cast<double>(fates[Fate::won]), static_cast<double>(games));
    console.note(formatted("The win rate lies between {:.1f}% and {:.1f}%, with 95% confidence.", low, high));
    return Status::ok;
}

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
