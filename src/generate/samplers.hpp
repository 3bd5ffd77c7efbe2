#pragma once

#include "exercise/exercise.hpp"
#include "generate/worlds.hpp"

namespace mazewalk {

/// A world to test a program on. Edges, near ends and broken promises come up far more often than by chance.
/// Without a size it takes the exercise's, or picks one. An exercise of games has no such worlds.
World sample_world(const Exercise& exercise, std::optional<Size> size, Random& random);

/// The same, but it keeps the handout's promises: one trail from the buggle and no walls, or a connected maze
/// without cycles. The buggle starts at the bottom left, and without a size the world is at most 9 by 9.
World sample_promised_world(const Exercise& exercise, std::optional<Size> size, Random& random);

}  // namespace mazewalk
