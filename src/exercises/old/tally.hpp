#pragma once

#include "exercises/old/trial.hpp"
#include "grader/model/result.hpp"

// From a level's trials to the counts that its marks come from.

namespace mazewalk {

/// At the base size, in the order of their first tests.
std::vector<SituationResult> situations_in(const std::vector<Trial>& trials, int base_size);

/// Another size tells something new only in a situation that passes at the base size. Drops the other trials.
void drop_foregone(std::vector<Trial>& trials, const std::vector<SituationResult>& situations, int base_size);

/// False if each run ends normally, some are wrong, and none shows a walk in its map or its count.
bool is_attempted(const std::vector<Trial>& trials);

}  // namespace mazewalk
