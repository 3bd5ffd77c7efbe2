#pragma once

#include <string>
#include <string_view>

namespace mazewalk::cli {

/// The feedback of `check` and `grade`, coloured if standard output is a terminal that wants colour.
std::string coloured_for_terminal(std::string_view feedback);

bool wants_colour();

}  // namespace mazewalk::cli
