#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "wumpus/rules/game.hpp"
#include "wumpus/rules/game_files.hpp"

namespace mazewalk::wumpus {
namespace {

/// Any passages at all, and a random stroll that keeps clear of the hazards.
CaveFile random_stroll(std::mt19937& random) {
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    const int rooms = 4 + below(20);
    CaveFile file;
    Cave& cave = file.cave;
    for (int room = 0; room < rooms; ++room) {
        cave.ways.push_back({below(rooms), below(rooms), below(rooms + 1) - 1});
        if (room > 0 && below(6) == 0) cave.pits.push_back(room);
    }
    cave.wumpus = 1 + below(rooms - 1);
    for (int tries = 0, room = 0; tries < 60; ++tries) {
        const int way = cave.ways[room][below(3)];
        if (way != exit_way && way != cave.wumpus && !cave.has_pit(way))
            file.moves.push_back({room = way, 1});
    }
    return file;
}

TEST(Replay, DeductionsNeverContradictTheTrueCave) {
    std::mt19937 random(5);
    int proved = 0;
    for (int round = 0; round < 2000; ++round) {
        const CaveFile file = random_stroll(random);
        const Cave& cave = file.cave;
        const Replay game = replay(play_moves(file));
        ASSERT_FALSE(game.broken_rule) << game.broken_rule->message;
        const Deductions known = game.knowledge.deduce();
        for (const int room : known.safe) ASSERT_TRUE(!cave.has_pit(room) && room != cave.wumpus);
        for (const int room : known.certain_pits) ASSERT_TRUE(cave.has_pit(room));
        ASSERT_TRUE(game.knowledge.may_hold_wumpus(cave.wumpus));
        for (const RoomView& view : game.knowledge.visited()) {
            for (const int way : view.ways)
                ASSERT_TRUE(!cave.has_pit(way) || std::ranges::count(known.certain_pits, way) +
                                                          std::ranges::count(known.possible_pits, way) ==
                                                      1);
        }
        proved += known.possible_wumpus == std::vector{cave.wumpus} ? 1 : 0;
    }
    EXPECT_GT(proved, 200);
}

}  // namespace
}  // namespace mazewalk::wumpus
