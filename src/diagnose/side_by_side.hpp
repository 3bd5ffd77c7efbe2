#pragma once

#include <string>
#include <string_view>

namespace mazewalk {

/// Two texts side by side, with `^` under what differs and invisible differences made visible. Long
/// ones are cut to the part around the first difference, and what tells least is left out to keep within
/// `most_lines`.
std::string side_by_side(std::string_view expected, std::string_view actual, std::size_t most_lines = 80);

}  // namespace mazewalk
