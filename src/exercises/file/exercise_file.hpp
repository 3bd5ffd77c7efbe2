#pragma once

#include "exercises/exercise.hpp"

namespace mazewalk {

constexpr std::size_t most_exercise_file_bytes = 32 << 10;

/// A TOML file that names its base and gives what differs. Throws InputError.
Exercise read_exercise(std::string_view bytes);

/// The whole exercise as such a file, with a comment on each key.
std::string exercise_text(const Exercise& exercise);

/// The lines of such a file that turn one exercise into the other, which has the same base.
std::string exercise_changes(const Exercise& from, const Exercise& to);

}  // namespace mazewalk
