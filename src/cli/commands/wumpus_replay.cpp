#include "cli/commands/commands.hpp"
#include "cli/commands/pictures.hpp"
#include "cli/terminal/input.hpp"
#include "support/format.hpp"
#include "wumpus/rules/game_files.hpp"
#include "wumpus/view/view.hpp"

namespace mazewalk::cli {
namespace {

/// A page shows one game, and must not let the others pass for right.
std::string among_the_games(const std::vector<wumpus::Dialogue>& dialogues, std::int64_t shown) {
    if (dialogues.size() == 1) return "";
    std::string text = formatted(" This is game {} of {}.", shown, dialogues.size());
    for (std::int64_t number = 1; number <= std::ssize(dialogues); ++number)
        if (number != shown && wumpus::replay(dialogues[number - 1]).broken_rule)
            return text + formatted(" Game {0} breaks a rule; --game {0} shows it.", number);
    return text;
}

Status replay_games(const Arguments& arguments, Console& console) {
    arguments.allow_one_of({"steps", "json"});
    check_picture_options(arguments);
    Input input(arguments.file(), "a transcript or a cave file", console);
    Status status = Status::ok;
    const std::vector<wumpus::Dialogue> dialogues = input.read(wumpus::read_games);
    if (wants_pictures(arguments)) {
        const std::int64_t number =
            arguments.integer("game", 1, std::ssize(dialogues)).value_or(std::ssize(dialogues));
        const wumpus::Replay game = wumpus::replay(dialogues[number - 1]);
        show_pictures(pictures_of(game, among_the_games(dialogues, number)), arguments, console);
        if (dialogues.size() > 1 && !arguments.has("game"))
            console.hint(
                formatted("that shows the last of {} games; pass --game N for another", dialogues.size()));
    } else if (arguments.has("game")) {
        throw Error("--game chooses the game to picture; add --trace, --animate, --svg or --html");
    }
    for (const wumpus::Dialogue& dialogue : dialogues) {
        const wumpus::Replay game = wumpus::replay(dialogue);
        if (arguments.has("steps"))
            console.out << game.steps() << '\n';
        else if (arguments.has("json"))
            wumpus::write_replay_json(console.out, game);
        else
            wumpus::write_replay_report(console.out, game);
        input.warn(game.warnings);
        if (!game.broken_rule) continue;
        console.out.flush();
        Console::error(input.located(*game.broken_rule));
        status = Status::failed;
    }
    return status;
}

}  // namespace

Command wumpus_replay_command() {
    Command command = {.name = "wumpus-replay",
                       .summary = "Replay a game of Hunt the Wumpus, and check it against the rules",
                       .description =
                           "FILE is a record of the requests and replies of a game, or a cave file with its\n"
                           "moves. This prints the route, says what the player could have known about the\n"
                           "pits and the Wumpus, and reports any move that breaks a rule.",
                       .operands = "[FILE]",
                       .options = {{"steps", "", "Print only each game's step count"},
                                   {"json", "", "Print each game as one JSON object"}},
                       .example = "mazewalk wumpus-replay < dialogue.txt",
                       .run = replay_games};
    command.options.insert(command.options.end(), picture_options.begin(), picture_options.end());
    command.options.push_back({"game", "N", "The game to picture (default: the last)"});
    return command;
}

}  // namespace mazewalk::cli
