#include "maze/walk/walkers.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <numeric>

#include "helpers/naive.hpp"
#include "helpers/worlds.hpp"

namespace mazewalk::testing {
namespace {

constexpr std::array exercise_walkers = {"simple-directions", "closest-neighbour", "backtrack",
                                         "trail-follow", "wall-follow"};

TEST(Walkers, AgreeWithTheNaiveOnes) {
    std::mt19937 random(1);
    for (int round = 0; round < 3000; ++round) {
        World world = random_world(random, 9, round % 5 * 10, round % 3 * 15, round % 4 == 0 ? 60 : 0);
        world.heading = clockwise[random() % 4];
        const Rules rules = {.moves = round % 2 == 0 ? all_moves : round % 23,
                             .hand = round % 7 == 0 ? Hand::left : Hand::right};
        for (const auto* name : exercise_walkers)
            ASSERT_EQ(report_of(name, world, rules), naive_report(name, world, rules)) << round;
    }
}

TEST(Walkers, GoldenFilesAgreeWithTheNaiveOnes) {
    int compared = 0;
    for (const std::string name : exercise_walkers) {
        for (const auto& entry : std::filesystem::directory_iterator(PROJECT_ROOT "/expected/" + name)) {
            const std::string input = PROJECT_ROOT "/testdata/" + name + "/" + entry.path().stem().string();
            if (entry.path().extension() != ".out" || std::filesystem::exists(input + ".args")) continue;
            EXPECT_EQ(file_text(entry.path()),
                      naive_report(name, parse(file_text(input + ".txt")), find_walker(name)->rules()))
                << input;
            ++compared;
        }
    }
    EXPECT_GT(compared, 30);
}

TEST(Walkers, PathsAreConnectedAndCrossNoWall) {
    std::mt19937 random(2);
    for (int round = 0; round < 1000; ++round) {
        const World world = random_world(random, 12, 15, 20, round % 2 * 40);
        for (const Walker& walker : walkers()) {
            const Walk walk = walker.walk(world, {});
            Position at = *world.start;
            for (int step = 0; step < walk.steps(); ++step) {
                ASSERT_FALSE(world.has_wall(at, walk.route[step]));
                at = moved(at, walk.route[step]);
                ASSERT_TRUE(world.size().holds(at) && !world.is_blocked(at));
            }
            ASSERT_EQ(at, walk.end);
            ASSERT_TRUE(walk.outcome != Outcome::found || world.is_goal(at));
        }
    }
}

/// Kruskal's method: a wall stays wherever its two cells are already joined.
World with_walls_of_a_tree(World world, std::mt19937& random) {
    const Size size = world.size();
    std::vector<std::pair<Position, Direction>> sides;
    for_each_position(size, [&](Position at) {
        if (at.row > 0) sides.emplace_back(at, Direction::up);
        if (at.column > 0) sides.emplace_back(at, Direction::left);
    });
    std::shuffle(sides.begin(), sides.end(), random);
    std::vector<int> part(world.padded_cells());
    std::iota(part.begin(), part.end(), 0);
    for (const auto& [at, side] : sides) {
        const int one = part[index_of(world.cell(at))];
        const int other = part[index_of(world.cell(moved(at, side)))];
        if (one == other) world.add_wall(at, side);
        std::replace(part.begin(), part.end(), one, other);
    }
    return world;
}

TEST(WallFollow, SolvesEveryMazeWithoutCycles) {
    std::mt19937 random(3);
    for (int round = 0; round < 600; ++round) {
        World maze = with_walls_of_a_tree(random_world(random, 10, 0, 0), random);
        maze.heading = clockwise[random() % 4];
        const Walk walk = wall_follow(maze, {.hand = round % 2 == 0 ? Hand::left : Hand::right});
        ASSERT_EQ(walk.outcome, Outcome::found);
        ASSERT_LE(walk.steps(), 2 * (maze.size().cells() - 1));
    }
}

}  // namespace
}  // namespace mazewalk::testing
