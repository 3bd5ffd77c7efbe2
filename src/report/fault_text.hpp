#pragma once

#include "grade/result.hpp"

// One fault as plain text.

namespace mazewalk {

/// Its departure, or else its name.
const std::string& headline_of(const Mistake& mistake);
/// The lines that follow the headline: where it departs, and the known mistake behind that.
std::string details_of(const Mistake& mistake);

/// The old lines and the new, in at most so many lines.
std::string fix_text(const Fix& fix, std::size_t most_lines);

/// What follows its heading. On a map of the usual size that is at most 24 lines. If `fix_is_above`, an
/// earlier fault has shown the same fix.
std::string fault_text(const Fault& fault, bool fix_is_above);

std::string indented(std::string_view text, std::string_view indent = "  ");

}  // namespace mazewalk
