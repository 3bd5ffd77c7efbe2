#include <gmock/gmock.h>

#include "exercises/walks/cases/worlds.hpp"
#include "grader/report/feedback.hpp"
#include "helpers/exercises.hpp"
#include "helpers/worlds.hpp"
#include "maze/world/world.hpp"
#include "support/text.hpp"

namespace mazewalk::testing {
namespace {

using Edits = std::vector<std::pair<std::string_view, std::string_view>>;

/// The wrong parts and the ids for the right output with these replacements, as "walk count: detour".
std::string verdict_on(const Exercise& exercise, int level, std::string_view world, const Edits& edits) {
    const auto question = question_for(tasks_of(exercise).at(level - 1), parse(world));
    std::string text = question->right.text;
    for (const auto& [from, to] : edits) {
        EXPECT_TRUE(contains(text, from)) << from << " is not in\n" << text;
        text = replace_all(text, from, to);
    }
    const Sample sample(question, text);
    std::vector<std::string_view> parts;
    for (const auto& [part, marks] : sample.task().level().parts)
        if (sample.wrong_parts().contains(part)) parts.push_back(part.name);
    return join(parts, " ") + ": " + join(ids_in({&sample, 1}), " ");
}

constexpr std::string_view with_sidestep = "[S][ ][ ]\n[X][ ][ ]\n[ ][ ][E]\n";
constexpr std::string_view blocked_row = "[ ][ ][ ][ ]\n[S][ ][X][E]\n";

TEST(Diagnosis, ChargesASlipToItsOwnPart) {
    const Exercise spaces = changed("spaces");
    const auto level_two = [&](const Edits& edits) { return verdict_on(spaces, 2, with_sidestep, edits); };
    EXPECT_EQ(level_two({}), ": ");
    EXPECT_EQ(level_two({{"took 4", "took 5"}}), "count: count-off-by-one");
    EXPECT_EQ(level_two({{"took 4", "took -9223372036854775808"}}), "count: wrong-count");
    EXPECT_EQ(level_two({{"to find the goal", "and got stuck"}}), "verdict: wrong-sentence");
    EXPECT_EQ(level_two({{"goal.\n", "goal.\nSimpleDirections took 4 steps and got stuck.\n"}}),
              "verdict: wrong-sentence");
    EXPECT_EQ(level_two({{"SimpleDirections took", "With"}, {"steps to find the goal", "it is done"}}),
              "verdict count: wrong-sentence");
    EXPECT_EQ(level_two({{"[S]", "[+]"}, {"[E]", "[+]"}}), "walk: end-drawn-over start-drawn-over");
    EXPECT_EQ(level_two({{"\n\n", "\n\n[S][ ][ ]\n[X][ ][ ]\n[ ][ ][E]\n"}}), "walk: map-repeated");
    EXPECT_EQ(level_two({{"[X][+][ ]\n", ""}}), "walk: map-size");
    EXPECT_EQ(level_two({{"[", ""}, {" ]", ""}}), "walk: no-map");
    EXPECT_EQ(level_two({{" to find the goal", ""}}), "verdict: wrong-sentence");
    EXPECT_EQ(level_two({{"to find", "and did not find"}}), "verdict: wrong-sentence");
    EXPECT_EQ(level_two({{"took 4 steps ", ""}}), "count: wrong-count");
    EXPECT_EQ(level_two({{"[E]\n", "[E]\nSo it got stuck!\n"}}), "verdict: wrong-sentence");
    EXPECT_EQ(level_two({{"took 4", "took 5"}, {"[E]\n", "[E]\nBye\n"}}),
              "count: count-off-by-one extra-text");
    EXPECT_EQ(verdict_on(spaces, 1, blocked_row, {{"[1][3]", "[3][1]"}}), "positions: rows-columns-swapped");
    EXPECT_EQ(verdict_on(spaces, 1, blocked_row, {{"[1][3]", "[2][4]"}}), "positions: wrong-positions");
    EXPECT_EQ(verdict_on(changed("trail"), 1, "ooo\n", {{"3 bagels", "2 bagels"}}), "count: bagel-count");
}

TEST(Diagnosis, ChargesLayoutToNoPart) {
    const Exercise spaces = changed("spaces");
    const auto level_two = [&](const Edits& edits) { return verdict_on(spaces, 2, with_sidestep, edits); };
    EXPECT_EQ(level_two({{"==\n", "=\n"}}), ": wrong-header");
    EXPECT_EQ(level_two({{"Level 2", "Level 3"}}), ": wrong-header");
    EXPECT_EQ(level_two({{"SimpleDirections took", "It needed"}}), ": wrong-sentence");
    EXPECT_EQ(level_two({{"find the", "reach the"}}), ": wrong-sentence");
    EXPECT_EQ(level_two({{"[E]\n", "[E]\nstuck = 0\n"}}), ": extra-text");
    EXPECT_EQ(level_two({{"[E]\n", "[E]\nSo it could find the goal!\n"}}), ": verdict-repeated");
    EXPECT_EQ(level_two({{"[E]\n", "[E]\nLevel 3:\n[S][+][+]\n[X][ ][+]\n[ ][ ][E]\n"}}), ": other-level");
    EXPECT_EQ(level_two({{"[E]\n", "[E]\nThe ending position is at MAP[2][2]\n"}}), ": other-level");
    EXPECT_EQ(level_two({{"]\n", "]"}, {"\n\n", ""}, {"Level", "Map? Level"}}), ": extra-text");
    for (const auto& [opening, closing] : Edits{{"", "]"}, {"(", ")"}, {"|", ""}, {"", ""}, {"", " "}})
        EXPECT_EQ(level_two({{"[", opening}, {"]", closing}}), ": cell-brackets") << opening << closing;
    EXPECT_EQ(level_two({{"goal.", "goal"}}), ": wrong-sentence");
    EXPECT_EQ(level_two({{"goal.", "goal. "}}), ": blank-after-full-stop");
    EXPECT_EQ(level_two({{"][", "] ["}}), ": white-space");
    EXPECT_EQ(level_two({{"[E]\n", "[E]"}}), ": final-newline");
    EXPECT_EQ(level_two({{"Simple", "at 1 1\nSimple"}}), ": extra-text");
    constexpr std::string_view sentence = "SimpleDirections took 4 steps to find the goal.\n";
    EXPECT_EQ(level_two({{sentence, ""}, {"[E]\n", "[E]\n" + std::string(sentence)}}),
              ": wrong-order-of-parts");
}

TEST(Diagnosis, NamesTheShapeOfAWalkThatItCannotPredict) {
    const Exercise spaces = changed("spaces");
    EXPECT_EQ(verdict_on(spaces, 2, blocked_row, {{"took 1", "took 3"}, {"[ ][ ][ ][ ]", "[+][+][ ][ ]"}}),
              "walk count: detour");
    constexpr std::string_view hall = "[S][ ][ ][ ][ ][ ][ ][E]\n[ ][ ][ ][ ][ ][ ][ ][ ]\n";
    EXPECT_EQ(verdict_on(spaces, 3, hall, {{"\n[ ][ ][ ]", "\n[ ][ ][+]"}}), "walk: extra-cells");
    EXPECT_EQ(verdict_on(spaces, 3, hall, {{"[+][+][+][+][E]", "[ ][ ][ ][ ][E]"}}), "walk: stops-short");
}

TEST(DisputedRules, EitherAcceptsBothReadingsAndNothingElse) {
    const Exercise lenient =
        changed("spaces", "[level.2]\ndetours = 'either'\nblank_after_sentence = 'either'");
    const auto judged = [&](const Edits& edits) { return verdict_on(lenient, 2, blocked_row, edits); };
    const std::pair<std::string_view, std::string_view> round_the_block = {"[ ][ ][ ][ ]", "[ ][+][+][+]"};
    EXPECT_EQ(judged({}), ": ");
    EXPECT_EQ(judged({{"stuck.", "stuck. "}}), ": ");
    EXPECT_EQ(judged({round_the_block, {"1 steps and got stuck.", "5 steps to find the goal. "}}), ": ");
    EXPECT_EQ(judged({round_the_block, {"1 steps and got stuck.", "5 steps to find the goal"}}),
              ": wrong-sentence");
    EXPECT_EQ(judged({round_the_block, {"1 steps and got stuck.", "4 steps to find the goal."}}),
              "walk verdict count: -");
    EXPECT_EQ(
        judged({{"[ ][ ][ ][ ]", "[ ][ ][ ][+]"}, {"1 steps and got stuck.", "5 steps and got stuck."}}),
        "walk count: -");
    EXPECT_EQ(judged({{"took 1", "took 2"}}), "count: count-off-by-one");
    EXPECT_EQ(verdict_on(changed("spaces", "level.2.blank_after_sentence = 'yes'"), 2, blocked_row,
                         {{". \n", ".\n"}}),
              ": white-space");
}

TEST(UnreadLines, AreComparedExactlyAndInOrder) {
    const Exercise exercise = changed("spaces", "banner = ''");
    const auto question = question_answered_by(tasks_of(exercise)[2], parse("[S][ ]\n[ ][E]\n[ ][ ]\n"),
                                               "Level 3:\nS+\n E\n  \n");
    const auto ids = [&](const std::string& text) {
        const Sample sample(question, text);
        return (sample.content_is_right() ? "right " : "wrong ") + join(ids_in({&sample, 1}), " ");
    };
    EXPECT_EQ(ids("Level 3:\n  \n E\nS+\n"), "wrong -");
    EXPECT_EQ(ids("Level 3:\nS+\nE \n  \n"), "wrong -");
    EXPECT_EQ(ids("Level 3:\n  \nS+\n E\n"), "wrong -");
    EXPECT_EQ(ids("Level 3:\n E\nS+\n E\n  \n"), "wrong -");
    EXPECT_EQ(ids("Type a map: Level 3:\nS+\n E\n  \n"), "right extra-text");
}

TEST(UnreadLines, KeepTheirPlaceAmongRowsThatAreRead) {
    const Exercise exercise = changed("spaces", "banner = ''");
    const auto question =
        question_answered_by(tasks_of(exercise)[2], parse("[S][E]\n[X][ ]\n"), "Level 3:\n[S][E]\n[█][ ]\n");
    EXPECT_FALSE(Sample(question, "Level 3:\n[█][ ]\n[S][E]\n").content_is_right());
    EXPECT_TRUE(Sample(question, "Map? Level 3:\n[S][E]\n[█][ ]\n").content_is_right());
}

TEST(Diagnosis, AnyDamageIsExplainedAndShownAsADifference) {
    std::mt19937 random(6);
    const std::vector<Exercise> exercises = usual_and_changed_exercises();
    for (int round = 0; round < 400; ++round) {
        const std::vector<Task> tasks = tasks_of(exercises[round % exercises.size()]);
        const auto question = question_for(tasks[random() % tasks.size()],
                                           random_world(random, 6, 20, random() % 3 == 0 ? 20 : 0));
        std::string actual = question->right.text;
        actual.replace(random() % actual.size(), random() % 3, random() % 3,
                       " \n+*X[]|\t7\xff"[random() % 11]);
        if (actual == question->right.text) continue;
        const Sample sample(question, actual);
        const Mistakes mistakes = diagnosis_of({&sample, 1}).mistakes_in(sample);
        ASSERT_FALSE(mistakes.empty()) << actual;
        EXPECT_EQ(sample.content_is_right(), mistakes[0].layout_only) << actual;
        const std::string shown = side_by_side(question->right.text, actual);
        EXPECT_TRUE(contains(shown, '^') || contains(shown, " >") || contains(shown, " <")) << shown;
    }
}

TEST(Shrink, LeavesOnlyWhatTheFaultNeeds) {
    const World small = shrink(parse("[S][X][X]\n[X][X][X]\n[X][X][E]\n"), [](const World& world) {
        return world.is_blocked(Position{1, 1}) && world.is_blocked(Position{2, 0});
    });
    EXPECT_EQ(blocks_of(small), (std::vector<Position>{{1, 1}, {2, 0}}));
}

}  // namespace
}  // namespace mazewalk::testing
