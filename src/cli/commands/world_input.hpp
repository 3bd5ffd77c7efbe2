#pragma once

#include "cli/command.hpp"
#include "exercises/exercise.hpp"
#include "maze/read/reading.hpp"
#include "maze/render/text_maps.hpp"

namespace mazewalk::cli {

/// The options of every command that reads a world, after `own`.
std::vector<Option> with_world_options(std::vector<Option> own);

ParsedWorld load_world(const std::string& path, const Arguments& arguments, Console& console);

/// As `load_world`, but refuses a world that lacks a start or a goal.
ParsedWorld load_world_for(const Walker& walker, const std::string& path, const Arguments& arguments,
                           Console& console);

/// The same for a task's walker, if it has one, at the exercise's size and in its symbols.
ParsedWorld load_world_for(const Task& task, const std::string& path, const Arguments& arguments,
                           Console& console);

constexpr Option render_option = {"render", "brackets|drawn|plain",
                                  "Draw the map in brackets, with drawn walls, or a character to a cell"};

/// The look that --render asks for. Throws Error if it cannot show this world.
std::optional<Look> look_of(const Arguments& arguments, const World& world);

/// The report, or what --steps or --json asks for.
void print_walk(const Task& task, const World& world, const Walk& walk, std::optional<Look> look,
                const Arguments& arguments, Console& console);

void hint_at_more_moves(const Task& task, Console& console);

}  // namespace mazewalk::cli
