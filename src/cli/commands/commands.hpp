#pragma once

#include "cli/command.hpp"
#include "exercise/walker_table.hpp"

namespace mazewalk::cli {

/// Every subcommand, in the order of the help.
std::vector<Command> all_commands();

/// Throws Error, with the nearest name, if there is none of that name.
Command find_command(std::string_view name);

Command show_command();
Command walker_command(const Walker& walker);
Command shortest_path_command(const Walker& walker);
Command compare_command();
Command wumpus_replay_command();
Command wumpus_play_command();
Command wumpus_serve_command();
Command generate_command();
Command check_command();
Command grade_command();
Command manual_command();

}  // namespace mazewalk::cli
