#pragma once

#include <optional>

#include "maze/world/world.hpp"
#include "support/random.hpp"

namespace mazewalk {

/// Densities are in millionths, so that no floating point decides a seeded world.
constexpr int full_density = 1'000'000;
constexpr int default_density = 200'000;

/// Its 81 cells take a wall follower at most 160 moves.
constexpr Size default_buggle_size = {9, 9};

Position random_position(Size size, Random& random);

/// Blocks that share of the cells other than the start and the goals, rounded to the nearest.
void scatter_blocks(World& world, int density, Random& random);

/// A start, an end and blocks. Throws Error for a size of one cell.
World random_blocks(Size size, int density, Random& random);

/// A trail from the bottom left that neither branches nor touches itself: `length` bagels, or without one
/// as many as fit, up to 64. Throws Error if it finds none that long.
World random_trail(Size size, std::optional<std::int64_t> length, Random& random);

/// Connected and without cycles, with the buggle at the bottom left and one bagel.
World random_maze(Size size, Random& random);

}  // namespace mazewalk
