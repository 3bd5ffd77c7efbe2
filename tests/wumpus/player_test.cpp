#include <gtest/gtest.h>

#include <algorithm>
#include <bit>

#include "wumpus/net/net.hpp"
#include "wumpus/player/chart.hpp"
#include "wumpus/player/play.hpp"
#include "wumpus/rules/game.hpp"

namespace mazewalk::wumpus {
namespace {

/// Any passages at all: loops, double ones, perhaps no exit, perhaps the Wumpus in a pit.
Cave lawless_cave(int rooms, int pits, Random& random) {
    Cave cave{.wumpus = random.between(1, rooms - 1)};
    for (int room = 0; room < rooms; ++room) {
        cave.ways.push_back({random.below(rooms), random.below(rooms), random.below(rooms)});
        if (room > 0 && random.below(rooms - room) < pits - std::ssize(cave.pits)) cave.pits.push_back(room);
    }
    if (random.percent(90)) cave.ways[random.below(rooms)][2] = exit_way;
    return cave;
}

TEST(GeneratedCave, HasARingOneExitAndHazardsApart) {
    for (int game = 0; game < 100; ++game) {
        const Cave cave = generate_cave({}, 1, game);
        int exits = 0;
        for (int room = 0; room < cave.rooms(); ++room) {
            const RoomView view = cave.view(room);
            ASSERT_GE(
                std::ranges::count_if(
                    view.ways, [&](int way) { return way != exit_way && cave.view(way).leads_to(room); }),
                2);
            ASSERT_LE(
                cave.has_pit(room) + (room == cave.wumpus) + (room == cave.start || view.leads_to(exit_way)),
                1);
            exits += view.leads_to(exit_way) ? 1 : 0;
        }
        ASSERT_EQ(std::tuple(cave.rooms(), cave.pits.size(), exits), std::tuple(53, 5U, 1));
    }
}

TEST(Odds, MatchACountOfEveryPlacing) {
    constexpr CaveShape shape = {12, 2};
    for (int game = 0; game < 40; ++game) {
        const Cave cave = generate_cave(shape, 2, game);
        Chart chart(shape);
        std::vector<RoomView> seen;
        for (int room = 0; seen.size() < 3; ++room)
            if (!cave.has_pit(room) && room != cave.wumpus) chart.observe(seen.emplace_back(cave.view(room)));
        std::vector<double> pits(shape.rooms), lairs(shape.rooms);
        double placings = 0;
        for (int code = 0; code < 12 * 12 * 12; ++code) {
            const Cave other{cave.ways, {code % 12, code / 12 % 12}, code / 144};
            const auto fits = [&](const RoomView& view) {
                return other.view(view.room).sense == view.sense && !other.has_pit(view.room) &&
                       other.wumpus != view.room;
            };
            if (other.pits[0] >= other.pits[1] || other.has_pit(other.wumpus) ||
                !std::ranges::all_of(seen, fits))
                continue;
            for (double* count :
                 {&placings, &pits[other.pits[0]], &pits[other.pits[1]], &lairs[other.wumpus]})
                ++*count;
        }
        const Odds odds = odds_in(chart);
        for (int index = 0; index < chart.size(); ++index) {
            EXPECT_NEAR(odds.pit[index], pits[chart[index].number] / placings, 1e-9);
            EXPECT_NEAR(odds.wumpus[index], lairs[chart[index].number] / placings, 1e-9);
        }
    }
}

TEST(Player, EndsAndKeepsTheRulesInAnyCave) {
    Random random(3);
    for (int round = 0; round < 400; ++round) {
        const int rooms = round % 100 == 0 ? 600 : random.between(2, 70);
        const Cave cave = lawless_cave(rooms, random.below(rooms / 6 + 1), random);
        Game game(cave);
        Dialogue dialogue;
        play_game(Player(shape_of(cave)), opponent_for(game), false,
                  {[&](const Request& request, const Reply& reply) {
                      dialogue.push_back({request, reply});
                  }});
        const Replay audit = replay(dialogue);
        ASSERT_FALSE(audit.broken_rule);
        ASSERT_EQ(std::ranges::count(audit.knowledge.deduce().certain_pits, audit.route.back()), 0);
    }
}

TEST(Player, BeatsTheSimplePlayers) {
    std::map<Strategy, int> wins;
    for (int game = 0; game < 1500; ++game)
        for (const Strategy strategy : {Strategy::best, Strategy::least_risk, Strategy::cautious})
            wins[strategy] += fate_in(generate_cave({}, 4, game), strategy) == Fate::won ? 1 : 0;
    EXPECT_GT(wins[Strategy::best], wins[Strategy::least_risk]);
    EXPECT_GT(wins[Strategy::least_risk], wins[Strategy::cautious] + 300);
}

TEST(Player, PrefersASafeRoomThatMustLeadBack) {
    // Room 1 has no way back to 0, so that way was 0's third, and its other two are on the ring.
    // Room 2 leads to 0 again. From there 3 is sure to lead back, and 5 is nearer but is not.
    Chart chart({});
    const int start = chart.observe({0, {1, 2, 3}});
    chart.observe({1, {2, 6, 7}});
    const int here = chart.observe({2, {5, 0, 1}});
    const std::vector<double> way_back = chances_of_a_way_back(chart, here).value();
    EXPECT_NEAR(way_back[chart[start].ways[2]], 1, 1e-3);
    EXPECT_LT(way_back[chart[here].ways[0]], 0.9);

    for (const auto& [strategy, target] :
         {std::pair(Strategy::best, 3), std::pair(Strategy::least_risk, 5)}) {
        Player player({}, strategy);
        ASSERT_EQ(player.decide({0, {1, 2, 3}}).move, 1);
        ASSERT_EQ(player.decide({1, {2, 6, 7}}).move, 2);
        EXPECT_EQ(player.decide({2, {5, 0, 1}}).target, target);
    }
}

TEST(Player, WinsAHugeCaveWithoutPits) {
    for (int game = 0; game < 5; ++game) {
        const Cave cave = generate_cave({3000, 0}, 5, game);
        EXPECT_EQ(fate_in(cave, Strategy::best), Fate::won);
    }
}

const Cave tiny_cave = {{{1, 1, -1}, {0, 0, 2}, {1, 1, 1}}, {}, 2, 0};

Lobby::Time at_second(int second) {
    return Lobby::Time(std::chrono::seconds(second));
}

TEST(Lobby, KeepsTheClockExceptInManualGames) {
    Lobby lobby(0, tiny_cave);
    lobby.answer("token: a", at_second(0));
    lobby.answer("token: b\nmanual: yes", at_second(0));
    EXPECT_TRUE(lobby.answer("token: a\nmove: 1", at_second(5)).view);
    EXPECT_TRUE(lobby.answer("token: a\nmove: 9", at_second(9)).error);
    EXPECT_EQ(lobby.answer("token: a\nmove: 0", at_second(11)).end, game_lost);
    EXPECT_TRUE(lobby.answer("token: b\nmove: 1", at_second(999)).view);
    lobby.answer("token: b\nmove: 0", at_second(999));
    EXPECT_EQ(lobby.answer("token: b\nmove: -1\nwumpus: 2", at_second(999)).end, game_lost);
}

TEST(Lobby, BoundsTheNumberOfGames) {
    Lobby lobby(0, tiny_cave);
    for (std::size_t i = 0; i < Lobby::most_games; ++i)
        ASSERT_TRUE(lobby.answer("token: " + std::to_string(i), at_second(0)).view);
    EXPECT_TRUE(lobby.answer("token: late", at_second(1)).error);
    EXPECT_TRUE(lobby.answer("token: late", at_second(6)).view);
}

}  // namespace
}  // namespace mazewalk::wumpus
