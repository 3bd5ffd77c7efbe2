#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "exercises/built_in.hpp"
#include "exercises/walks/cases/worlds.hpp"
#include "maze/generate/worlds.hpp"
#include "maze/walk/walkers.hpp"
#include "maze/world/world.hpp"

namespace mazewalk {
namespace {

TEST(Random, IsSplitMix64) {
    EXPECT_EQ(Random(0).next(), 0xE220A8397B1DCDAFU);
}

TEST(Generate, BlocksHaveTheirDensity) {
    Random random(1);
    const World world = random_blocks({3, 34}, 250'000, random);
    EXPECT_EQ(blocks_of(world).size(), 25U);
    EXPECT_FALSE(world.is_blocked(*world.start) || world.is_blocked(*world.first_goal()));
}

TEST(Generate, TrailsNeitherBranchNorTouchThemselves) {
    Random random(2);
    for (int round = 0; round < 150; ++round) {
        const Size size = {random.between(1, 14), random.between(1, 14)};
        const auto length = round % 2 == 0 ? std::optional((size.cells() + 1) / 2) : std::nullopt;
        const World world = random_trail(size, length, random);
        const Walk walk = trail_follow(world, {.moves = length.value_or(64)});
        ASSERT_EQ(walk.outcome, Outcome::all_eaten);
        ASSERT_FALSE(walk.trail_flaw);
        ASSERT_EQ(walk.bagels_eaten, length.value_or(walk.bagels_eaten));
    }
}

TEST(Generate, MazesAreTrees) {
    Random random(3);
    for (int round = 0; round < 100; ++round) {
        const Size size = {random.between(1, 9), random.between(1, 9)};
        World maze = random_maze(size, random);
        ASSERT_EQ(maze.goal_count(), 1);
        ASSERT_EQ(wall_follow(maze, {.moves = 256}).outcome, Outcome::found);
        maze.clear_goals();
        const Walk everywhere = backtrack(maze, {});
        int passages = 0;
        for_each_position(size, [&](Position at) {
            ASSERT_TRUE(everywhere.marked.contains(maze.cell(at)));
            passages += static_cast<int>(std::ranges::count_if(
                clockwise, [&](Direction side) { return maze.can_step(maze.cell(at), side); }));
        });
        ASSERT_EQ(passages, 2 * (size.cells() - 1));
    }
}

TEST(Generate, SuitesAndMarkingReachEverySituation) {
    const std::vector<std::pair<std::string_view, std::vector<std::size_t>>> situations = {
        {"spaces", {3, 7, 5, 5}}, {"trail", {9}}, {"maze", {8}}};
    for (const auto& [name, counts] : situations) {
        Exercise exercise = *built_in(name);
        exercise.other_situations = true;
        const auto size = exercise.has_fixed_size() ? std::optional(Size{5, 5}) : std::nullopt;
        const std::vector<SuiteCase> cases = suite_cases(exercise, size, 50, 4);
        EXPECT_EQ(cases.size(), 50U) << name;
        for (std::size_t i = 0; i < counts.size(); ++i) {
            const Level& level = exercise.levels[i];
            const Task task(exercise, level);
            std::set<std::string> in_suite, in_marking;
            for (const SuiteCase& test : cases)
                in_suite.insert(task.situation(test.world, task.walk(test.world)));
            for (const WalkedWorld& test : marking_worlds(task, size, size ? 252 : 1008, 4))
                in_marking.insert(test.situation);
            EXPECT_EQ(in_suite.size(), counts[i]) << level.name;
            EXPECT_EQ(in_marking, in_suite) << level.name;
        }
    }
}

std::vector<WalkedWorld> marked_at(const char* name, std::size_t level, std::optional<Size> size, int seed) {
    const Exercise exercise = *built_in(name);
    return marking_worlds({exercise, exercise.levels[level]}, size, 40, seed);
}

TEST(MarkingWorlds, KeepTheBugglesPromises) {
    for (int seed = 0; seed < 5; ++seed) {
        std::int64_t longest = 0;
        for (const auto& [world, walk, situation, is_telling] : marked_at("trail", 0, {}, seed)) {
            ASSERT_FALSE(walk->trail_flaw || world.has_thin_walls()) << situation;
            ASSERT_EQ(walk->outcome, Outcome::all_eaten);
            ASSERT_TRUE(world.start == (Position{world.size().rows - 1, 0}) && blocks_of(world).empty());
            longest = std::max(longest, walk->bagels_eaten);
        }
        EXPECT_GE(longest, 49);
        for (auto& [maze, walk, situation, is_telling] : marked_at("maze", 0, {}, seed)) {
            ASSERT_EQ(walk->outcome, Outcome::found);
            ASSERT_TRUE(maze.size().rows <= 9 && maze.size().columns <= 9);
            // Only in a connected maze without cycles does a hand on the wall pass each passage twice.
            maze.clear_goals();
            ASSERT_GE(wall_follow(maze, {}).steps(), 2 * (maze.size().cells() - 1));
            ASSERT_LE(wall_follow(maze, {}).steps(), 2 * maze.size().cells());
        }
    }
}

TEST(MarkingWorlds, HoldTheExtremesForEverySeed) {
    for (int seed = 0; seed < 5; ++seed) {
        for (const int side : {4, 5, 12}) {
            const std::array<int, 4> longest_walks = {0, 2 * side - 2, side * side - 1, side * side - 1};
            for (std::size_t level = 0; level < longest_walks.size(); ++level) {
                std::int64_t longest = 0, fullest = 0;
                std::set<Position> starts, ends, blocks;
                for (const WalkedWorld& made : marked_at("spaces", level, Size{side, side}, seed)) {
                    longest = std::max(longest, made.walk ? made.walk->steps() : 0);
                    fullest = std::max<std::int64_t>(fullest, std::ssize(blocks_of(made.world)));
                    starts.insert(*made.world.start);
                    ends.insert(*made.world.first_goal());
                    for (const Position at : blocks_of(made.world)) blocks.insert(at);
                }
                EXPECT_EQ(longest, longest_walks[level]) << side;
                EXPECT_EQ(fullest, side * side - 2);
                for (const Position corner :
                     {Position{0, 0}, {0, side - 1}, {side - 1, 0}, {side - 1, side - 1}})
                    EXPECT_TRUE(starts.contains(corner) && ends.contains(corner) && blocks.contains(corner));
            }
        }
    }
}

}  // namespace
}  // namespace mazewalk
