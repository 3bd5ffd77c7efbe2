#pragma once

#include "grader/explain/faults.hpp"
#include "grader/repair/verification.hpp"

namespace mazewalk {

/// Gives each fault its lines and its fix, as far as the exercise's hints go. It never changes a mark.
/// `faults` has a list for each level. Gives the levels that a verified fix mends, whether or not the fix is
/// shown.
std::set<std::size_t> add_hints(const Marked& marked, std::vector<std::vector<FoundFault>>& faults,
                                Result& result);

}  // namespace mazewalk
