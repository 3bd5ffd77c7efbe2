#include "grader/report/report.hpp"

#include <gmock/gmock.h>

#include "grader/report/feedback.hpp"
#include "helpers/sums.hpp"

namespace mazewalk::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

const Plan& six_sums() {
    static const Plan plan = sum_plan("1 2 3 4 123 456");
    return plan;
}

Result with_one_wrong_sum() {
    return sums_marked(six_sums(), as_recorded({{"4", {.output = "5 1 <b>"}}}));
}

std::string reported(MakeReport make, const Result& result) {
    Sink out;
    const std::vector<Submission> ada = {{"Ada"}};
    const std::vector<StudentsAdjustments> none(1);
    const std::unique_ptr<Report> report = make(out, {six_sums().rubric, 1, ada, ada, none});
    report->add(result);
    report->finish();
    return out.take();
}

TEST(Reports, TheSummaryGivesEachNumberThatTheMarkComesFrom) {
    const Result result = with_one_wrong_sum();
    EXPECT_EQ(
        summary_of(result, result.levels()[0]),
        "Marks by part: sum 4.12 of 6, length 2 of 2, less 0.5 for layout (such as spacing and extra "
        "lines), which is charged only once. That makes 5.62, rounded down to 5.5. Tests fail in 1 of 2 "
        "situations:\n"
        "- short: 'sum' is right in 3 of 4 tests\n"
        "The part 'sum' is for adding up.\n"
        "Tests are sorted into situations, which have equal shares of a part's marks. One with a failed "
        "test earns half its share, times the fraction that is right.");
}

TEST(Reports, GiveTheFaultBeforeTheArithmetic) {
    const Result result = with_one_wrong_sum();
    for (const std::string& text :
         {full_feedback(result), reported(make_gradescope_report, result),
          reported(make_junit_report, result), reported(make_html_report, result)}) {
        ASSERT_THAT(text, HasSubstr("Marks by part"));
        EXPECT_LT(text.find("Fault 1"), text.find("Marks by part"));
    }
}

TEST(Reports, SayThatStyleCostsNothingOnlyIfNothingIsMarkedByHand) {
    Result result = with_one_wrong_sum();
    result.style = {"Long lines."};
    EXPECT_THAT(closing_feedback(result), HasSubstr("Style, which costs no marks:\n  Long lines."));
    result.by_hand = {{"readability", one_mark}};
    EXPECT_EQ(closing_feedback(result), "Advice on style:\n  Long lines.\n");
}

TEST(Reports, SpeakOnlyInTheExercisesOwnTerms) {
    Plan plan = six_sums();
    plan.cases[0].push_back(sum_case("5", 12));
    const Result result = sums_marked(plan, as_recorded({{"5", {.output = "6 1"}}}));
    EXPECT_THAT(full_feedback(result),
                HasSubstr("less 1 for failing on another size of list, with SIZE = 12"));
    EXPECT_THAT(full_feedback(result) + reported(make_json_report, result),
                Not(::testing::ContainsRegex("[^.]map|walk|maze")));
}

TEST(Reports, AllGiveTheSameMarkAndKeepAnOutputAsText) {
    const Result result = with_one_wrong_sum();
    EXPECT_THAT(reported(make_csv_report, result), HasSubstr("\r\nAda,5.5,5.5,"));
    EXPECT_THAT(reported(make_json_report, result), HasSubstr(R"("total":5.5,"max_total":8)"));
    EXPECT_THAT(reported(make_gradescope_report, result), HasSubstr(R"({"score":5.5,)"));
    EXPECT_THAT(reported(make_junit_report, result), HasSubstr(R"(<failure message="5.5 of 8">)"));
    for (const MakeReport make : {make_html_report, make_junit_report})
        EXPECT_THAT(reported(make, result), HasSubstr("&lt;b&gt;"));
}

TEST(Reports, AFixSaysWhatItEarns) {
    Result result = with_one_wrong_sum();
    result.marking.levels[0].faults[0].fix = {{{"a1.c", 7, {"    sum += 1;"}, {"    sum += 0;"}}}, true, 800};
    EXPECT_THAT(
        full_feedback(result),
        HasSubstr(
            "With this change, Sums earns 8 of 8:\n      a1.c:7: - sum += 1;\n              + sum += 0;\n"));
}

TEST(Reports, AResultSurvivesItsWayFromOneProcessToAnother) {
    const Result result = with_one_wrong_sum();
    EXPECT_EQ(reported(make_json_report, result_from(bytes_of(result))), reported(make_json_report, result));
}

}  // namespace
}  // namespace mazewalk::testing
