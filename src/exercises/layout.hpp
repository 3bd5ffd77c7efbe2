#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "grader/model/fault.hpp"

namespace mazewalk {

// Differences between two outputs that leave their meaning alone.

/// Removes white space, but keeps a blank between two numbers.
std::string squeezed(std::string_view text);
/// The text without colour codes and stray control characters, and then those. A cell keeps whatever it
/// holds.
std::pair<std::string, std::string> split_off_control_codes(std::string_view text);
/// Whether they differ at most in trailing blanks, line ends and final blank lines.
bool are_alike_but_for_line_ends(std::string_view one, std::string_view other);

/// Says how two texts differ that are alike when squeezed.
Mistake white_space_fault(const std::string& expected, const std::string& actual);
Mistake extra_text_fault(std::string_view line);
constexpr const char* handout_blank_id = "blank-after-full-stop";

}  // namespace mazewalk
