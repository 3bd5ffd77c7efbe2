#include "exercises/walks/answer/answer.hpp"

#include <gmock/gmock.h>

#include "helpers/exercises.hpp"
#include "helpers/worlds.hpp"
#include "support/text.hpp"

namespace mazewalk::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

TEST(Wording, ReadsBackWhatItPrints) {
    const auto found = match("At {row}-{column}.", "Where? At  12-3. ");
    ASSERT_TRUE(found);
    EXPECT_EQ(found->numbers, numbers_of({12, 3}));
    EXPECT_EQ(found->start, 6U);
    EXPECT_EQ(match("{row} {column}", "1 11")->numbers, numbers_of({1, 11}));
    EXPECT_EQ(match("took {steps}", "took -1")->numbers[Hole::steps], -1);
    EXPECT_FALSE(match("took {steps}", "took 99999999999999999999"));
    EXPECT_FALSE(match("took {steps} steps", "took steps"));
}

TEST(Wording, ForgivesOnlyWhatLeavesTheMeaning) {
    const std::string_view pattern = "Level 2 took {steps} steps to find the goal.";
    EXPECT_EQ(match_loosely(pattern, "level 2 took 1 step to find the goal!")->numbers[Hole::steps], 1);
    EXPECT_FALSE(match_loosely(pattern, "Level 2 took 1 steps to not find the goal."));
    EXPECT_FALSE(match_loosely("No path found", "Path found"));
}

TEST(Answer, IsReadBackAsItWasPrinted) {
    for (const Exercise& exercise : usual_and_changed_exercises()) {
        for (const Task& task : tasks_of(exercise)) {
            for (const auto& question : questions_for(task, 10)) {
                const Answer& right = question->right;
                const auto walk = task.walk(question->world);
                Sink streamed;
                write_report(streamed, task, question->world, walk ? &*walk : nullptr);
                ASSERT_EQ(streamed.take(), right.text);

                const Answer read = read_answer(task, question->world, right.text);
                ASSERT_TRUE(read.map == right.map && read.sentences == right.sentences &&
                            read.positions == right.positions && read.layout.has_header &&
                            read.layout.unread.empty())
                    << right.text;
            }
        }
    }
}

TEST(Answer, IsToldApartFromPromptsAndEchoes) {
    const Exercise exercise = changed("spaces", "banner = '--'");
    const Answer answer = read_answer(tasks_of(exercise)[1], parse("[S][ ][E]\n"),
                                      "[S][ ][E]\nMap? --\r\nLevel 2:\n--\nat MAP[0][1]\n"
                                      "ok SimpleDirections took 2 steps to find the goal.\n\n[S] [+] [E]\n");
    EXPECT_TRUE(answer.layout.has_header);
    EXPECT_THAT(answer.layout.unread, ElementsAre("[S][ ][E]", "Map?", "at MAP[0][1]", "ok"));
    EXPECT_THAT(answer.map.cells, ElementsAre("S+E"));
    EXPECT_TRUE(answer.claims(Outcome::found));
    EXPECT_EQ(answer.steps(), 2);
}

TEST(Answer, HasCellsOfAnyByte) {
    const Exercise exercise = changed("spaces");
    const Answer answer =
        read_answer(tasks_of(exercise)[2], parse("[S][ ][E]\n"), "[S][][E]\n[]][\n][[][\x01]\n");
    EXPECT_THAT(answer.map.cells, ElementsAre("S E", "] [\x01"));
}

TEST(Answer, TakesTheHeaderFromItsTask) {
    const Exercise exercise = exercise_with("shortest-path");
    const Task task = tasks_of(exercise)[0];
    const auto question = question_for(task, parse("[S][E]\n"));
    EXPECT_THAT(read_answer(task, question->world, question->right.text).layout.unread, IsEmpty());
    EXPECT_FALSE(read_answer(task, question->world, "=" + question->right.text).layout.has_header);
}

TEST(Reports, AreReadAsTheWorldsThatTheyShow) {
    for (const Exercise& exercise :
         {next_year(), changed("spaces", "[symbols]\nblock = '*'\ndead_end = 'X'\nstart = 'E'\nend = 'S'")})
        for (const Task& task : tasks_of(exercise))
            for (const auto& question : questions_for(task, 5))
                ASSERT_TRUE(parse(question->right.text, read_options_for(exercise)) == question->world)
                    << question->right.text;
}

TEST(Reports, AreReadInTheDrawnLookToo) {
    const Exercise exercise = next_year();
    const Task task = tasks_of(exercise)[0];
    for (const auto& question : questions_for(task, 5)) {
        Sink drawn;
        write_report(drawn, task, question->world, nullptr, Look::drawn);
        const std::string text = drawn.take();
        ASSERT_TRUE(parse(text, read_options_for(exercise)) == question->world) << text;
    }
}

TEST(Reports, ABannerIsNotTakenOffAGrid) {
    const Exercise exercise = changed("spaces", "banner = '####'");
    EXPECT_EQ(parse("####\n#SE#\n####\n", read_options_for(exercise)).size(), (Size{3, 4}));
}

}  // namespace
}  // namespace mazewalk::testing
