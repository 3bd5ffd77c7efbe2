#pragma once

#include "diagnose/mistake.hpp"
#include "diagnose/sample.hpp"

namespace mazewalk {

/// Where the content is right, these account for every byte that differs. Where it is not, spelling and
/// order are not judged.
std::vector<Mistake> layout_faults(const Sample& sample);

/// Whether the outputs differ only in trailing blanks, line ends and final blank lines.
bool differs_only_at_line_ends(const Sample& sample);

}  // namespace mazewalk
