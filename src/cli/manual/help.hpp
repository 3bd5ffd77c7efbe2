#pragma once

#include "cli/command.hpp"

namespace mazewalk::cli {

constexpr std::string_view tagline = "the answer key for grid-pathfinding exercises";

constexpr std::string_view exit_statuses =
    "0 it ran; 1 a difference, lost marks, a lost game or a broken rule; 2 bad input or usage.";

constexpr Option level_option = {"level", "1|2|3|4", "Stand in for a student's a1; also written -level K"};

/// What may stand in place of a subcommand.
constexpr std::array<Option, 3> program_options = {{
    level_option,
    {"help", "", "Print this help", 'h'},
    {"version", "", "Print the version"},
}};

/// As in "-q, --quiet" or "--size N".
std::string synopsis_of(const Option& option);

void write_program_help(Sink& out, const std::vector<Command>& commands);
void write_command_help(Sink& out, const Command& command);

}  // namespace mazewalk::cli
