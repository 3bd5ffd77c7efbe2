#pragma once

#include "grade/result.hpp"

namespace mazewalk {

/// Each part's marks times the share of the groups in which it is always right, summed and rounded down to
/// a quarter. A bonus is all or nothing.
Quarters marks_for_groups(const LevelResult& level);

/// How that came about; empty if every group passed.
std::string summary_of_groups(const LevelResult& level);

/// Takes the cost of layout, once, from the first level that shows a fault of it, and says so there.
/// `counts[i]` says whether level i shows one that is not forgiven.
void charge_for_layout(std::vector<LevelResult>& levels, const std::vector<bool>& counts, Quarters cost);

}  // namespace mazewalk
