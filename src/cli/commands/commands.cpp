#include "cli/commands/commands.hpp"

#include "exercises/built_in.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk::cli {
namespace {

constexpr std::array other_commands = {answer_command,      compare_command,      wumpus_replay_command,
                                       wumpus_play_command, wumpus_serve_command, generate_command,
                                       check_command,       grade_command,        manual_command};

Command with_common_options(Command command) {
    command.options.push_back({"quiet", "", "Print only errors, and warnings that bear on marks", 'q'});
    command.options.push_back({"help", "", "Print this help", 'h'});
    return command;
}

Command command_of(const Walker& walker) {
    return with_common_options(walker.is_optimal ? shortest_path_command(walker) : walker_command(walker));
}

}  // namespace

std::vector<Command> all_commands() {
    std::vector<Command> commands = {with_common_options(show_command())};
    for (const Walker& walker : walkers()) commands.push_back(command_of(walker));
    for (const auto make : other_commands) commands.push_back(with_common_options(make()));
    return commands;
}

Command find_command(std::string_view name) {
    // The answer key's start-up is too short to make every command first.
    if (name == show_name) return with_common_options(show_command());
    if (const Walker* walker = find_walker(name)) return command_of(*walker);
    std::vector<std::string_view> names;
    for (Command& command : all_commands()) {
        if (command.name == name) return std::move(command);
        names.push_back(command.name);
    }
    throw Error(formatted("there is no subcommand {}; did you mean {}? See 'mazewalk --help'",
                          in_quotes(name), nearest(name, names)));
}

}  // namespace mazewalk::cli
