#pragma once

#include "grade/level_run.hpp"
#include "grade/result.hpp"

namespace mazewalk {

/// Each distinct fault of a level's trials once, named where possible and shrunk by further runs.
std::vector<Fault> find_faults(const LevelContext& context, const std::vector<Trial>& trials);

}  // namespace mazewalk
