#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <set>

#include "helpers/worlds.hpp"
#include "maze/generate/worlds.hpp"
#include "maze/search/corner_graph.hpp"
#include "maze/search/lengths.hpp"
#include "maze/walk/walkers.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk::testing {
namespace {

using search::Moves;

bool is_open(const World& world, Position at, Direction side) {
    return world.size().holds(moved(at, side)) && !world.has_wall(at, side) &&
           !world.is_blocked(moved(at, side));
}

bool is_open_diagonally(const World& world, Position at, Direction one) {
    const Direction other = right_of(one);
    return is_open(world, at, one) && is_open(world, at, other) && is_open(world, moved(at, one), other) &&
           is_open(world, moved(at, other), one);
}

/// Dijkstra's method, from cell to cell.
std::map<Position, double> plain_distances(const World& world, Position from, Moves moves) {
    std::map<Position, double> distances;
    std::set<std::pair<double, Position>> queue = {{0, from}};
    while (!queue.empty()) {
        const auto [distance, at] = queue.extract(queue.begin()).value();
        if (!distances.emplace(at, distance).second) continue;
        for (const Direction side : clockwise) {
            if (is_open(world, at, side)) queue.emplace(distance + 1, moved(at, side));
            if (moves == Moves::diagonal && is_open_diagonally(world, at, side))
                queue.emplace(distance + std::sqrt(2.0), moved(moved(at, side), right_of(side)));
        }
    }
    return distances;
}

/// Half of the queries lead from the world's start, and half back to it.
void expect_plain_lengths(const World& world, Moves moves, std::size_t count, std::mt19937& random) {
    const auto distances = plain_distances(world, *world.start, moves);
    std::vector<Query> queries;
    std::vector<double> wanted;
    while (queries.size() < count) {
        const Position other = {static_cast<int>(random() % world.size().rows),
                                static_cast<int>(random() % world.size().columns)};
        queries.push_back(queries.size() % 2 == 0 ? Query{*world.start, other} : Query{other, *world.start});
        wanted.push_back(distances.contains(other) ? distances.at(other) : -1);
    }
    const std::vector<double> lengths = search::route_lengths(world, queries, moves, count > 100 ? 2 : 1);
    for (std::size_t i = 0; i < count; ++i)
        ASSERT_NEAR(lengths[i], wanted[i], 1e-6) << report_of("shortest-path", world, {});
}

/// Too few for a graph, enough for one landmark, and enough for a table of all distances.
std::size_t query_count(int round) {
    return round % 7 == 0 ? 650 : round % 7 == 1 ? 5 : 45;
}

TEST(Scenario, AgreesWithDijkstraAmongBlocksAndThinWalls) {
    std::mt19937 random(7);
    for (int round = 0; round < 2000 && !HasFailure(); ++round) {
        const World world =
            random_world(random, round % 101 == 0 ? 70 : 14, round % 5 * 8, round % 4 * round % 3 * 8);
        for (const Moves moves : {Moves::four_way, Moves::diagonal})
            expect_plain_lengths(world, moves, query_count(round), random);
    }
}

TEST(Scenario, AgreesWithDijkstraWhereCornersAreTooManyForATable) {
    constexpr int queries = 650;  // Enough for all landmarks.
    std::mt19937 random(17);
    for (int round = 0; round < 60 && !HasFailure();) {
        const World world = random_world(random, 40, 8 + round % 4 * 8, round % 3 * 8);
        if (search::Corners::of(world, Moves::four_way, INT32_MAX)->size() < queries / 3) continue;
        for (const Moves moves : {Moves::four_way, Moves::diagonal})
            expect_plain_lengths(world, moves, queries, random);
        ++round;
    }
}

TEST(Scenario, AgreesWithDijkstraBesideWater) {
    std::mt19937 random(10);
    for (int round = 0; round < 1000 && !HasFailure(); ++round) {
        std::vector<std::string> rows(12, std::string(14, '.'));
        for (int patch = 0; patch < 2 + round % 9; ++patch) {
            const std::size_t top = random() % 12;
            const std::size_t left = random() % 14;
            const std::size_t side = 1 + random() % 6;
            for (std::size_t row = top; row < std::min<std::size_t>(top + side, 12); ++row)
                rows[row].replace(left, side, std::min(side, 14 - left), side < 3 ? 'T' : "WW."[patch % 3]);
        }
        rows[5][6] = round % 2 == 0 ? 'W' : '.';
        const World world = parse(formatted("type octile\nheight 12\nwidth 14\nmap\n{}\n", join(rows, "\n")),
                                  {.start = Position{5, 6}, .goal = Position{5, 6}});
        expect_plain_lengths(world, Moves::diagonal, query_count(round), random);
    }
}

TEST(Scenario, RunsPastWhatACellStores) {
    for (const Size size : {Size{2, 70'000}, Size{70'000, 2}}) {
        World world(size);
        world.start = {0, 0};
        const Position far = {size.rows - 1, size.columns - 1};
        world.block(size.rows == 2 ? Position{0, far.column - 2} : Position{far.row - 2, 0});
        const std::vector<Query> queries(
            16, {{0, 0}, size.rows == 2 ? Position{0, far.column} : Position{far.row, 0}});
        EXPECT_EQ(search::route_lengths(world, queries, Moves::four_way, 1)[0], 69'999 + 2);
        EXPECT_DOUBLE_EQ(search::route_lengths(world, queries, Moves::diagonal, 1)[0],
                         69'997 + 2 * std::sqrt(2.0));
    }
}

TEST(CornerGraph, IsNotBuiltWhereItWouldNotFit) {
    // The block has four corners, and each sees the two beside it.
    World world(Size{3, 3});
    world.block({1, 1});
    EXPECT_FALSE(search::Corners::of(world, Moves::diagonal, 3));
    const std::optional<search::Corners> corners = search::Corners::of(world, Moves::diagonal, 4);
    ASSERT_TRUE(corners);
    EXPECT_FALSE(search::CornerGraph::of(*corners, 7));
    EXPECT_TRUE(search::CornerGraph::of(*corners, 8));
}

TEST(Scenario, AgreesWithDijkstraAmongRoundObstacles) {
    std::mt19937 random(23);
    for (int round = 0; round < 6 && !HasFailure(); ++round) {
        // Their slopes have many corners that see each other, and the runs between them are long.
        World world(Size{60, 400});
        for (int obstacle = 0; obstacle < 4 + 3 * round; ++obstacle) {
            const Position middle = {static_cast<int>(random() % 60), static_cast<int>(20 + random() % 380)};
            const double radius = 2 + random() % 15;
            for_each_position(world.size(), [&](Position at) {
                if (std::hypot(at.row - middle.row, at.column - middle.column) < radius) world.block(at);
            });
        }
        world.start = {10 * round, 0};
        for (const Moves moves : {Moves::four_way, Moves::diagonal})
            expect_plain_lengths(world, moves, 400, random);
    }
}

TEST(Length, GivesBackItsStepsExactly) {
    for (const std::int64_t straight : {0, 1, 665'857, 200'000'000})
        for (const std::int64_t diagonal : {0, 1, 470'832, 200'000'000})
            EXPECT_EQ(search::in_steps(straight * search::straight_step + diagonal * search::diagonal_step),
                      octile_length(straight, diagonal));
}

TEST(DiagonalWalk, TakesOpenStepsToTheNearestGoal) {
    std::mt19937 random(11);
    for (int round = 0; round < 1000; ++round) {
        const World world = random_world(random, 12, round % 4 * 10, round % 3 * 8, round % 2 * 3);
        double nearest = INFINITY;
        for (const auto& [at, distance] : plain_distances(world, *world.start, Moves::diagonal))
            if (world.is_goal(at)) nearest = std::min(nearest, distance);
        const Walk walk = search::diagonal_walk(world);
        ASSERT_EQ(walk.outcome == Outcome::found, std::isfinite(nearest));
        if (walk.outcome != Outcome::found) continue;
        ASSERT_NEAR(walk.length(), nearest, 1e-9);
        Position at = walk.start;
        for (int index = 0; index < walk.steps(); at = moved(at, walk.step(index++)))
            ASSERT_TRUE(
                (walk.step(index).is_diagonal ? is_open_diagonally : is_open)(world, at, walk.route[index]));
        ASSERT_TRUE(world.is_goal(at));
    }
}

TEST(Scenario, DistancesPastWhatALandmarkStores) {
    Random seeded(8);
    const World trail = random_trail({300, 300}, 45'000, seeded);
    World corridor(trail.size());
    corridor.start = trail.start;
    for_each_position(trail.size(), [&](Position at) {
        if (!trail.is_goal(at)) corridor.block(at);
    });
    std::mt19937 random(8);
    for (const Moves moves : {Moves::four_way, Moves::diagonal})
        expect_plain_lengths(corridor, moves, 330, random);
}

TEST(ShortestPath, TakesTheFirstDirectionThatStaysShortest) {
    std::mt19937 random(9);
    for (int round = 0; round < 2000; ++round) {
        const World world = random_world(random, 10, round % 4 * 10, round % 3 * 12);
        auto to_goal = plain_distances(world, *world.first_goal(), Moves::four_way);
        const Walk walk = shortest_path(world, {});
        ASSERT_EQ(walk.outcome == Outcome::found, to_goal.contains(walk.start));
        Position at = walk.start;
        for (int step = 0; step < walk.steps(); at = moved(at, walk.route[step++])) {
            const auto nearer = [&](Direction side) {
                return world.can_step(world.cell(at), side) && to_goal[moved(at, side)] < to_goal[at];
            };
            ASSERT_EQ(walk.route[step], *std::find_if(clockwise.begin(), clockwise.end(), nearer));
        }
    }
}

}  // namespace
}  // namespace mazewalk::testing
