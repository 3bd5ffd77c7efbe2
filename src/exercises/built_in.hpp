#pragma once

#include "exercises/exercise.hpp"

namespace mazewalk {

/// The subcommand of a level that only draws.
constexpr std::string_view show_name = "show";

// Each is defined in its own folder.
Exercise spaces_exercise();
Exercise trail_exercise();
Exercise maze_exercise();
Exercise wumpus_exercise();
Exercise plain_exercise();
namespace route {
Exercise exercise();
}

/// A level in the walker's own wording.
Level level_of(const Walker& walker, Situation situation, std::vector<Weighed> parts);
/// An exercise with one such level.
Exercise around(const Walker& walker, Worlds worlds, Situation situation);

/// The first is the default.
std::span<const Exercise> built_ins();
std::vector<std::string_view> built_in_names();
/// Nothing if there is none of that name.
std::optional<Exercise> built_in(std::string_view name);
const Exercise& default_exercise();

/// The built-in exercise that has a level for `show` or this walker. A walker that is in none gets one
/// to itself.
Exercise exercise_with(std::string_view command);
bool is_in_an_exercise(const Walker& walker);

/// The subcommand that `-level K` stands for, if there is such a level.
std::optional<std::string_view> level_command(std::int64_t number);

}  // namespace mazewalk
