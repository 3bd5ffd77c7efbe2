#pragma once

#include "grade/plan.hpp"

namespace mazewalk {

/// How an expected file's name ends in the course's layout, as in "-level2-out.txt".
std::string expected_suffix(const Level& level);

/// Fills the plan's levels and base size from a folder in that layout. Throws Error.
void read_suite_folder(const os::Path& folder, std::optional<int> size, Plan& plan,
                       std::vector<std::string>& warnings);

}  // namespace mazewalk
