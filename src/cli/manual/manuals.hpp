#pragma once

#include "cli/command.hpp"

namespace mazewalk::cli {

// All of these come from the table of commands, as the help does.

void write_man_page(Sink& out, const std::vector<Command>& commands);
void write_bash_completion(Sink& out, const std::vector<Command>& commands);
void write_zsh_completion(Sink& out, const std::vector<Command>& commands);
void write_fish_completion(Sink& out, const std::vector<Command>& commands);

}  // namespace mazewalk::cli
