#include "exercises/walks/diagnose/departure.hpp"

#include <gmock/gmock.h>

#include <random>

#include "grader/report/feedback.hpp"
#include "helpers/exercises.hpp"
#include "maze/render/names.hpp"
#include "support/text.hpp"

namespace mazewalk::testing {
namespace {

/// Where a walk truly left the right one, and which way it went, if it went on.
struct Parting {
    std::size_t step;
    std::optional<Direction> side;
};

/// Follows the right walk for a while and then strays at random, marking as a student's program would.
std::pair<Map, std::optional<Parting>> strayed(const Question& question, std::mt19937& random) {
    const World& world = question.world;
    const Walk right = *question.task.walk(world);
    Map map = answer_for(question.task, world, std::nullopt).map;
    const std::size_t faithful = random() % (right.log.size() + 1);
    const std::size_t length = faithful + random() % 4;
    std::optional<Parting> parting;
    Position at = right.start;
    std::size_t step = 0;
    for (; step < length && !world.is_goal(at); ++step) {
        const Direction side = step < faithful ? right.log[step].direction : clockwise[random() % 4];
        const Position next = moved(at, side);
        if (world.is_blocked(next) || (map.at(next) != ' ' && !world.is_goal(next))) break;
        if (!parting && (step == right.log.size() || side != right.log[step].direction))
            parting = {step, side};
        at = next;
        if (!world.is_goal(at)) map.cells[at.row][at.column] = '+';
    }
    if (!parting && step < right.log.size()) parting = {step, std::nullopt};
    return {map, parting};
}

TEST(Departure, ThatIsSureIsWhereTheWalkTrulyLeftTheRules) {
    std::mt19937 random(12);
    const Exercise spaces = changed("spaces");
    int sure = 0;
    for (const int level : {2, 3}) {
        for (const auto& question : questions_for(tasks_of(spaces).at(level - 1), 400)) {
            const auto [map, parting] = strayed(*question, random);
            if (map == question->right.map) continue;
            std::string output = level == 2 ? "Level 2:\n" : "Level 3:\n";
            for (const std::string& row : map.cells) {
                for (const char cell : row) output += {'[', cell, ']'};
                output += '\n';
            }
            for (const auto& [departure, tells_steps] : readings_of(Sample(question, output))) {
                if (!tells_steps || !departure.is_sure) continue;
                ++sure;
                EXPECT_EQ(departure.marks_before, parting->step) << output << question->right.text;
                const std::string action =
                    parting->side ? "it steps " + std::string(name_of(*parting->side)) : "it stops";
                EXPECT_TRUE(contains(departure.sentence, action) ||
                            contains(departure.sentence, "or steps onto the end"))
                    << departure.sentence << '\n'
                    << output;
            }
        }
    }
    EXPECT_GT(sure, 200);
}

TEST(SideBySide, KeepsRowsBesideRowsWhateverElseIsPrinted) {
    const std::string shown = side_by_side("[S][+]\n[ ][+]\n[ ][E]\n", "Found it\n[S][ ]\n[+][+]\n[ ][E]\n");
    EXPECT_THAT(shown, ::testing::ContainsRegex(R"(\[S]\[\+] +\| \[S]\[ ])"));
    EXPECT_THAT(shown, ::testing::ContainsRegex(R"(\[ ]\[\+] +\| \[\+]\[\+])"));
    EXPECT_THAT(shown, ::testing::HasSubstr("> Found it"));
}

}  // namespace
}  // namespace mazewalk::testing
