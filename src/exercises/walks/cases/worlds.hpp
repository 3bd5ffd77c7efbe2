#pragma once

#include <bitset>
#include <functional>
#include <string>
#include <vector>

#include "exercises/exercise.hpp"
#include "maze/generate/worlds.hpp"
#include "maze/world/world.hpp"

namespace mazewalk {

struct WalkedWorld {
    World world;
    std::optional<Walk> walk;
    std::string situation;
    bool is_telling = false;  ///< An extreme, or the first to reach some rule, tie or edge.
};

WalkedWorld walked(const Task& task, World world);

/// About `count` worlds for marking a level, spread evenly over its situations, and then the extremes. Within
/// each situation they reach every rule, tie and edge that any sampled world reaches.
std::vector<WalkedWorld> marking_worlds(const Task& task, std::optional<Size> size, int count,
                                        std::uint64_t seed);

struct SuiteCase {
    World world;
    std::string purpose;
};

/// The simplest sampled worlds that together reach everything at every level, then random ones up to
/// `count`. It may return more than `count`.
std::vector<SuiteCase> suite_cases(const Exercise& exercise, std::optional<Size> size, int count,
                                   std::uint64_t seed);

/// A world to test a program on. Edges, near ends and broken promises come up far more often than by chance.
/// Without a size it takes the exercise's, or picks one. An exercise of games has no such worlds.
World sample_world(const Exercise& exercise, std::optional<Size> size, Random& random);

/// The same, but it keeps the handout's promises: one trail from the buggle and no walls, or a connected maze
/// without cycles. The buggle starts at the bottom left, and without a size the world is at most 9 by 9.
World sample_promised_world(const Exercise& exercise, std::optional<Size> size, Random& random);

/// The worlds that sampling would seldom give: the longest walks, the fullest maps, and every corner as the
/// start, the end and a block. They keep the exercise's promises.
std::vector<World> extreme_worlds(const Task& task, std::optional<Size> size, Random& random);

/// Which rules, ties and edges a test reaches, a bit for each.
using Coverage = std::bitset<128>;

Coverage coverage_of(const Task& task, const World& world, const std::optional<Walk>& walk);

/// What one bit of a Coverage stands for.
std::string describe_coverage(const Task& task, std::size_t bit);

/// Takes away blocks, thin walls and spare bagels for as long as `still_fails` holds, until none can go.
World shrink(World world, const std::function<bool(const World&)>& still_fails);

/// How much there is to look at; the simplest failing test is the one to show.
std::int64_t clutter_in(const World& world);

}  // namespace mazewalk
