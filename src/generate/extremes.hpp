#pragma once

#include <vector>

#include "exercise/task.hpp"
#include "generate/worlds.hpp"

namespace mazewalk {

/// The worlds that sampling would seldom give: the longest walks, the fullest maps, and every corner as the
/// start, the end and a block. They keep the exercise's promises.
std::vector<World> extreme_worlds(const Task& task, std::optional<Size> size, Random& random);

}  // namespace mazewalk
