#include "grader/explain/explain.hpp"

#include <gmock/gmock.h>

#include "helpers/sums.hpp"

namespace mazewalk::testing {
namespace {

using ::testing::ElementsAre;

/// Each fault as its id, its smallest input and its count of tests.
std::vector<std::string> faults_in(const Result& result) {
    std::vector<std::string> faults;
    for (const Advice& advice : result.levels()[0].faults)
        faults.push_back(advice.mistake.id + ' ' + advice.input + ' ' + std::to_string(advice.tests));
    return faults;
}

/// It adds a 7 wrongly, counts a 0 twice, and crashes on a 9.
void with_three_slips(const Invocation& asked, Run& run) {
    const std::string& digits = asked.input;
    run.output = std::to_string(sum_in(digits) + std::ranges::count(digits, '7')) + ' ' +
                 std::to_string(digits.size() + std::ranges::count(digits, '0'));
    if (contains(digits, '9')) run = {sandbox::Verdict::crashed, 11};
}

TEST(Explain, EachFaultComesOnceWithItsOwnSmallestCase) {
    const Result result = sums_marked(sum_plan("12 1702 7017 4057 177 1928"), with_three_slips);
    EXPECT_THAT(faults_in(result), ElementsAre("sum 7 4", "length 0 3", "crash 9 1"));
}

TEST(Explain, FaultsThatCostMarksComeBeforeLayout) {
    const Result result = sums_marked(
        sum_plan("1 2 3"),
        as_recorded({{"1", {.output = "1 1 ok"}}, {"2", {.output = "2 1 ok"}}, {"3", {.output = "4 1"}}}));
    EXPECT_THAT(faults_in(result), ElementsAre("sum 3 1", "extra 1 2"));
}

TEST(Explain, AnUnsureTrialIsCountedButNeverShown) {
    const Plan plan = sum_plan("1 22 333");
    FakeProgram program({});
    const SumExaminer examiner(plan, program);
    Trials trials;
    for (const CasePtr& test : plan.cases[0]) trials.push_back({test});
    const std::vector<Fault> faults = group(examiner, trials, [](const Trial& trial) {
        return Mistakes{{.id = trial.test->invocation.input,
                         .departure = {.is_sure = trial.test->invocation.input == "333"}}};
    });
    ASSERT_EQ(faults.size(), 1U);
    EXPECT_EQ(faults[0].smallest.test->invocation.input, "333");
    EXPECT_EQ(faults[0].tests, 3);
}

TEST(Explain, AnUnsureTrialIsPutDownToWrongWorkBeforeWordsOrACrash) {
    const Plan plan = sum_plan("1 1 1 2 2 3 4");
    FakeProgram program({});
    const SumExaminer examiner(plan, program);
    Trials trials;
    for (const CasePtr& test : plan.cases[0]) {
        const std::string& input = test->invocation.input;
        trials.push_back({test,
                          {input == "1" ? sandbox::Verdict::crashed : sandbox::Verdict::exited},
                          {.is_wrong_in_printing = input == "2"}});
    }
    std::map<std::string, int> tests;
    for (const Fault& fault : group(examiner, trials, [](const Trial& trial) {
             const std::string& input = trial.test->invocation.input;
             return Mistakes{{.id = input, .departure = {.is_sure = input != "4"}}};
         }))
        tests[fault.mistake.id] = fault.tests;
    EXPECT_EQ(tests, (std::map<std::string, int>{{"1", 3}, {"2", 2}, {"3", 2}}));
}

TEST(Explain, FaultsWithOneCauseAreOneAndCountEachTestOnce) {
    const Cases cases = sum_plan("1 2 3").cases[0];
    const ExplainedLevel level{.faults = {{.smallest = {.judgement = {.is_wrong_in_printing = true}},
                                           .showings = {{cases[0]}, {cases[1]}}},
                                          {.showings = {{cases[1]}, {cases[2]}}},
                                          {.showings = {{cases[2]}}}},
                               .advice = {{.mistake = {"words"}, .tests = 2, .causes = {{"line 7"}}},
                                          {.mistake = {"work"}, .tests = 2, .causes = {{"line 7"}}},
                                          {.mistake = {"other"}, .tests = 1}}};
    const std::vector<Advice> merged = merged_advice(level);
    ASSERT_EQ(merged.size(), 2U);
    EXPECT_EQ(merged[0].mistake.id, "work");
    EXPECT_EQ(merged[0].tests, 3);
}

TEST(Explain, OnlyALikeliestCauseJoinsAnEarlierFault) {
    const auto shown = [](Cause earlier, Cause later) {
        return merged_advice({.faults = {{}, {}}, .advice = {{.causes = {earlier}}, {.causes = {later}}}})
            .size();
    };
    EXPECT_EQ(shown({"line 7", false}, {"line 7", true}), 1U);
    EXPECT_EQ(shown({"line 7", true}, {"line 7", false}), 2U);
}

TEST(Pipeline, MarksAreFinalAtTheFirstCheckpoint) {
    std::vector<std::pair<Hundredths, std::size_t>> kept;
    const Result result =
        sums_marked(sum_plan("12 1702 177"), with_three_slips, [&](const Marking& marking, std::string_view) {
            kept.emplace_back(marking.levels[0].score.marks, marking.levels[0].faults.size());
        });
    EXPECT_THAT(kept, ElementsAre(std::pair(result.total(), 0U), std::pair(result.total(), 2U)));
}

}  // namespace
}  // namespace mazewalk::testing
