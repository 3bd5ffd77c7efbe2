#pragma once

#include "exercise/exercise.hpp"
#include "generate/worlds.hpp"

namespace mazewalk {

/// A world to test a program on. Edges, near ends and broken promises come up far more often than by chance.
/// Without a size it takes the exercise's, or picks one. An exercise of games has no such worlds.
World sample_world(const Exercise& exercise, std::optional<Size> size, Random& random);

}  // namespace mazewalk
