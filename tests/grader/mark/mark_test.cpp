#include <gmock/gmock.h>

#include "helpers/sums.hpp"

namespace mazewalk::testing {
namespace {

using ::testing::ElementsAre;

Score scored(const Plan& plan, const std::map<std::string, Run>& recorded) {
    return sums_marked(plan, as_recorded(recorded)).levels()[0].score;
}

TEST(Score, ASituationEarnsItsShareOrHalfOfItsFraction) {
    const Plan plan = sum_plan("1 2 3 4 123 456");
    EXPECT_EQ(scored(plan, {}).marks, 800);
    // Of the sum's 6, "long" earns its 3, and "short" half of 3 times 3/4.
    const Score score = scored(plan, {{"4", {.output = "5 1"}}});
    EXPECT_DOUBLE_EQ(score.parts[0].earned, 412.5);
    EXPECT_DOUBLE_EQ(score.parts[1].earned, 200);
    EXPECT_EQ(score.marks, 600);
}

TEST(Score, ABonusIsAllOrNothing) {
    Plan plan = sum_plan("1 2 3 4 123 456");
    plan.rubric.levels[0].is_bonus = true;
    EXPECT_EQ(scored(plan, {}).marks, 800);
    EXPECT_EQ(scored(plan, {{"4", {.output = "4 2"}}}).marks, 0);
}

TEST(Score, LayoutIsChargedOnceInAll) {
    Plan plan = sum_plan("1 123");
    plan.rubric.levels.push_back(plan.rubric.levels[0]);
    plan.cases.push_back(plan.cases[0]);
    const Result result = sums_marked(plan, as_recorded({{"1", {.output = "1 1 done"}}}));
    EXPECT_EQ(result.levels()[0].score.marks, 750);
    EXPECT_EQ(result.levels()[1].score.marks, 800);
}

TEST(Score, AnotherSizeCostsAnEighthOnlyWhereTheBaseSizePasses) {
    Plan plan = sum_plan("1 123");
    plan.cases[0].push_back(sum_case("2", 12));
    EXPECT_EQ(scored(plan, {{"2", {.output = "3 1"}}}).marks, 700);
    EXPECT_EQ(scored(plan, {{"2", {.output = "3 1"}}, {"1", {.output = "2 1"}}}).marks, 500);
}

TEST(Score, AQuotaOfPassesEarnsFullMarks) {
    Plan plan = sum_plan("1 2 3 4 5");
    plan.rubric.levels[0].quota = 4;
    EXPECT_EQ(scored(plan, {{"1", {}}}).marks, 800);
    EXPECT_EQ(scored(plan, {{"1", {}}, {"2", {}}}).marks, 600);
}

std::vector<int> tests_run(const Plan& plan, bool (*hangs)(const std::string& input)) {
    const Result result = sums_marked(plan, [&](const Invocation& asked, mazewalk::Run& run) {
        run = hangs(asked.input) ? mazewalk::Run{sandbox::Verdict::cpu_time}
                                 : mazewalk::Run{.output = answer_to(asked.input)};
    });
    std::vector<int> counts;
    for (const Score::OfSituation& situation : result.levels()[0].score.situations)
        counts.push_back(situation.tests);
    return counts;
}

TEST(Patience, OnlyTheSituationThatHangsIsGivenUp) {
    const Plan plan = sum_plan("1 111 2 222 3 333 4 444 5 555 6 666 7 777");
    EXPECT_THAT(tests_run(plan, [](const std::string& input) { return input.size() > 1; }),
                ElementsAre(7, 5));
    EXPECT_THAT(tests_run(plan, [](const std::string&) { return true; }), ElementsAre(2, 2));
}

TEST(Patience, AHangInTheFirstTestAloneDoesNotEndItsSituation) {
    EXPECT_THAT(tests_run(sum_plan("1 2 3 4 5 6"), [](const std::string& input) { return input == "1"; }),
                ElementsAre(6));
}

TEST(InputRunner, AnOutputThatIsWrongInABatchIsRunAgainAlone) {
    struct SpoiltInBatches : FakeProgram {
        SpoiltInBatches() : FakeProgram({}, as_recorded({})) {}
        std::vector<mazewalk::Run> run_batch(int, const std::vector<Invocation>&) override {
            return {{.output = "1 1", .cpu_ms = 7}, {.output = "left over"}};
        }
    } program;
    const Plan plan = sum_plan("1 2 3");
    SumExaminer examiner(plan, program);
    const Trials trials = mark_levels(examiner)[0].trials;
    ASSERT_EQ(trials.size(), 3U);
    EXPECT_EQ(trials[0].run.cpu_ms, 7);
    EXPECT_TRUE(std::ranges::none_of(trials, &Trial::fails));
}

TEST(InputRunner, OnlyTheFirstWrongRunOfASituationIsConfirmed) {
    struct AlwaysWrong : FakeProgram {
        int starts = 0;
        AlwaysWrong() : FakeProgram({}) {}
        mazewalk::Run run(int, const Invocation&, const sandbox::Answerer&) override {
            ++starts;
            return {.output = "wrong"};
        }
        std::vector<mazewalk::Run> run_batch(int, const std::vector<Invocation>& batch) override {
            return {batch.size(), {.output = "wrong"}};
        }
    } program;
    Cases cases;
    for (const char* situation : {"a", "a", "b", "a", "b"})
        cases.push_back(std::make_shared<const Case>(Case{.situation = situation, .expected = "right"}));
    EXPECT_EQ(std::ranges::count_if(input_runner(program, 0)(cases, false),
                                    &std::optional<mazewalk::Run>::has_value),
              5);
    EXPECT_EQ(program.starts, 2);
}

}  // namespace
}  // namespace mazewalk::testing
