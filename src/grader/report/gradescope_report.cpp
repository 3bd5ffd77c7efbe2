#include "grader/report/feedback.hpp"
#include "grader/report/report.hpp"
#include "support/format.hpp"
#include "support/json.hpp"

namespace mazewalk {
namespace {

/// Gradescope renders the top level's output as HTML unless told otherwise, so every format is "text".
class GradescopeReport : public Report {
public:
    GradescopeReport(Sink& out, std::string visibility) : out_(out), visibility_(std::move(visibility)) {}

    void add(const Result& result) override {
        Json tests = Json::array();
        for (std::size_t i = 0; i < result.levels().size(); ++i) {
            const LevelResult& level = result.levels()[i];
            Json test = Json::object();
            test.set("name", level.name)
                .set("score", static_cast<double>(level.score.marks) / one_mark)
                .set("max_score",
                     marks_json(level.score.state == LevelState::no_tests ? 0 : level.score.most))
                .set("status", level.score.is_full() ? "passed" : "failed")
                .set("output", !result.obstacle ? formatted("{}\n{}", level_marks_text(result, level),
                                                            level_feedback(result, i))
                                                : opening_feedback(result))
                .set("output_format", "text")
                .set("visibility", visibility_);
            tests.add(std::move(test));
        }
        Json json = Json::object();
        json.set("score", static_cast<double>(result.total()) / one_mark)
            .set("output", formatted("Total: {}\n{}{}{}{}", total_text(result), opening_feedback(result),
                                     reading_guide(result), hand_feedback(result), closing_feedback(result)))
            .set("output_format", "text")
            .set("test_output_format", "text")
            .set("test_name_format", "text")
            .set("visibility", visibility_)
            .set("stdout_visibility", "hidden")
            .set("extra_data", std::move(Json::object().set("review", review_json(result))))
            .set("tests", std::move(tests));
        out_ << json.text() << '\n';
    }

private:
    Sink& out_;
    std::string visibility_;
};

}  // namespace

std::unique_ptr<Report> make_gradescope_report(Sink& out, const ReportContext& context) {
    return std::make_unique<GradescopeReport>(out, context.rubric.policy.gradescope.visibility);
}

}  // namespace mazewalk
