#pragma once

#include "cli/command.hpp"
#include "grade/settings.hpp"

namespace mazewalk::cli {

/// The options that decide marks, but for --seed and --size.
std::vector<Option> marking_options();

/// Flags override the exercise.
Settings settings_of(const Arguments& arguments, Console& console);

}  // namespace mazewalk::cli
