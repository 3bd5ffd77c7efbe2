#include "exercises/wumpus/referee.hpp"

#include <gtest/gtest.h>

#include "wumpus/rules/game_files.hpp"

namespace mazewalk {
namespace {

/// Room 1 has a draft from the pit in 4, and room 2 a stench from 5. Room 3 is clear.
std::string mistake_after(const std::string& printed) {
    Warnings warnings;
    const wumpus::Cave cave = wumpus::read_cave(
        source_of("rooms: 7\nroom 0: 1 2 3\nroom 1: 0 2 4\nroom 2: 0 5 6\nroom 3: 0 1 -1\n"
                  "room 4: 0 1 2\nroom 5: 0 1 2\nroom 6: 0 1 2\npits: 4\nwumpus: 5\nstart: 0\n"),
        warnings);
    Referee referee(cave);
    referee.answer(printed);
    return referee.mistake() ? referee.mistake()->id : "";
}

TEST(Referee, NamesEachLossThatWasNotBadLuck) {
    EXPECT_EQ(mistake_after("thinking\nmove: 1\n"), "");
    EXPECT_EQ(mistake_after("move: left\n"), "bad-request");
    EXPECT_EQ(mistake_after("move: 5\n"), "illegal-move");
    EXPECT_EQ(mistake_after("move: 1\nmove: 4\n"), "certain-death");
    EXPECT_EQ(mistake_after("move: 2\nmove: 5\n"), "needless-risk");
    EXPECT_EQ(mistake_after("move: 3\nmove: -1\nwumpus: 1\n"), "ruled-out");
    std::string pacing;
    for (int i = 0; i < 1000; ++i) pacing += "move: 1\nmove: 0\n";
    EXPECT_EQ(mistake_after(pacing), "wandering");
}

}  // namespace
}  // namespace mazewalk
