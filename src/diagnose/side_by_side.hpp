#pragma once

#include <string>
#include <string_view>

namespace mazewalk {

constexpr std::string_view key_to_side_by_side =
    "'expected' is the right result and 'actual' is yours. Between them, | marks a line that differs,\n"
    "and < or > a line that only one side has. Below a line, ^ points at the difference.\n";

/// Two texts side by side, with `^` under what differs and invisible differences made visible. Long
/// ones are cut to the part around the first difference, and what tells least is left out to keep within
/// `most_lines`.
std::string side_by_side(std::string_view expected, std::string_view actual, std::size_t most_lines = 80);

}  // namespace mazewalk
