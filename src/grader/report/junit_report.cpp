#include <algorithm>

#include "grader/report/feedback.hpp"
#include "grader/report/report.hpp"
#include "support/format.hpp"
#include "support/html.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

/// The element that a level's test case holds; empty if it passed. A bonus never fails a build.
std::string_view element_for(const Result& result, const LevelResult& level) {
    if (level.score.state == LevelState::no_tests || (level.score.is_bonus && !level.score.is_full()))
        return "skipped";
    return result.obstacle ? "error" : level.score.is_full() ? "" : "failure";
}

/// A suite for each student, with a case for each level.
class JunitReport : public Report {
public:
    explicit JunitReport(Sink& out) : out_(out) { out_ << junit_signature; }

    void add(const Result& result) override {
        const std::string student = markup_text(printable(result.student));
        const auto count = [&](std::string_view element) {
            return std::ranges::count(result.levels(), element,
                                      [&](const LevelResult& level) { return element_for(result, level); });
        };
        double seconds = 0;
        for (const LevelResult& level : result.levels()) seconds += level.seconds;
        out_
            << formatted(
                   R"(<testsuite name="{}" tests="{}" failures="{}" errors="{}" skipped="{}" time="{:.3f}">)",
                   student, result.levels().size(), count("failure"), count("error"), count("skipped"),
                   seconds)
            << '\n';
        for (std::size_t i = 0; i < result.levels().size(); ++i) {
            const LevelResult& level = result.levels()[i];
            out_ << formatted(R"(<testcase classname="{}" name="{}" time="{:.3f}">)", student, level.name,
                              level.seconds);
            const bool marked = !result.obstacle;
            if (const std::string_view element = element_for(result, level); !element.empty())
                out_ << formatted(
                    R"(<{0} message="{1}">{2}</{0}>)", element,
                    markup_text(marked ? level_marks_text(result, level) : printable(result.obstacle->text)),
                    markup_text(marked ? level_feedback(result, i) : opening_feedback(result)));
            out_ << "</testcase>\n";
        }
        if (!result.review().empty())
            out_ << "<system-out>" << markup_text(review_lines(result)) << "</system-out>\n";
        out_ << "</testsuite>\n";
    }

    void finish() override { out_ << "</testsuites>\n"; }

private:
    Sink& out_;
};

}  // namespace

std::unique_ptr<Report> make_junit_report(Sink& out, const ReportContext&) {
    return std::make_unique<JunitReport>(out);
}

}  // namespace mazewalk
