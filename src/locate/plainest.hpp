#pragma once

#include "locate/experiments.hpp"

namespace mazewalk {

/// Many edits make a program pass. This puts first the one that a student would learn from.
std::vector<EditSet> plainest_first(std::vector<EditSet> solutions, Problem problem,
                                    const Probes& failing_elsewhere, const Experiments& experiments);

}  // namespace mazewalk
