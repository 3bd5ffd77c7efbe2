#include <utility>

#include "grader/report/report.hpp"
#include "support/format.hpp"
#include "support/json.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

Json text_or_null(std::string_view text) {
    return text.empty() ? Json() : Json(text);
}

std::string_view status_of(const LevelResult& level) {
    switch (level.score.state) {
        // Scripts know it by this id.
        case LevelState::shows_no_work: return "not attempted";
        case LevelState::no_tests: return "no tests";
        case LevelState::not_run: return "not run";
        default: return level.score.is_full() ? "passed" : "failed";
    }
}

Json fix_json(const Fix& fix, const LevelResult& level) {
    Json changes = Json::array();
    for (const auto& [file, line, removed, added] : fix.parts)
        changes.add(std::move(Json::object()
                                  .set("file", file)
                                  .set("line", line)
                                  .set("old", Json::array_of(removed))
                                  .set("new", Json::array_of(added))));
    return std::move(Json::object().set("changes", std::move(changes)).set("claim", claim_of(fix, level)));
}

Json fault_json(const Advice& fault, const LevelResult& level) {
    const Departure& departure = fault.mistake.departure;
    std::vector<std::string> explanation = {departure.place, fault.explanation, fault.errors};
    std::erase(explanation, "");
    Json lines = Json::array();
    for (const auto& [file, number, text] : fault.lines)
        lines.add(std::move(Json::object().set("file", file).set("line", number).set("text", text)));
    Json json = Json::object();
    json.set("mistake", text_or_null(fault.mistake.id))
        .set("name", fault.mistake.name)
        .set("detail", fault.mistake.detail)
        .set("tests", fault.tests)
        .set("layout_only", fault.mistake.layout_only)
        .set("size", fault.size > 0 ? Json(fault.size) : Json())
        .set("input", fault.input)
        .set("expected", fault.expected)
        .set("actual", printable_lines(fault.actual))
        .set("explanation", join(explanation, "\n"))
        .set("command", fault.command)
        .set("departure", text_or_null(departure.sentence))
        .set("lines", std::move(lines))
        .set("fix", fault.fix ? fix_json(*fault.fix, level) : Json());
    return json;
}

Json level_json(const Result& result, const LevelResult& level) {
    Json groups = Json::array();
    for (const Score::OfSituation& situation : level.score.situations) {
        Json right = Json::object();
        for (const Score::OfPart& part : level.score.parts)
            right.set(part.name, situation.tests_right_in(part.name));
        groups.add(std::move(Json::object()
                                 .set("name", situation.name)
                                 .set("passed", situation.passed())
                                 .set("tests", situation.tests)
                                 .set("right", std::move(right))));
    }
    const Terms& terms = result.marking.terms;
    std::map<std::string, bool, std::greater<>> other_sizes;
    for (const auto& [size, passed] : level.score.other_sizes)
        other_sizes
            .try_emplace(formatted("a {} {}", size < terms.base_size ? "small" : "large", terms.subject),
                         true)
            .first->second &= passed;
    for (const auto& [name, passed] : other_sizes)
        groups.add(std::move(Json::object().set("name", name).set("passed", passed)));
    Json faults = Json::array();
    for (const Advice& fault : level.faults) faults.add(fault_json(fault, level));
    Json json = Json::object();
    json.set("name", level.name)
        .set("marks", marks_json(level.score.marks))
        .set("max_marks", marks_json(level.score.most))
        .set("bonus", level.score.is_bonus)
        .set("status", status_of(level))
        .set("summary", summary_of(result, level))
        .set("disputable", level.is_disputable)
        .set("groups", std::move(groups))
        .set("faults", std::move(faults));
    return json;
}

class JsonReport : public Report {
public:
    JsonReport(Sink& out, const ReportContext& context) : out_(out) {
        out_ << json_signature << Json(context.rubric.name).text()
             << ",\"seed\":" << std::to_string(context.seed) << ",\"submissions\":[";
    }

    void add(const Result& result) override {
        Json levels = Json::array();
        for (const LevelResult& level : result.levels()) levels.add(level_json(result, level));
        Json by_hand = Json::array();
        for (const auto& [name, most, marks] : result.by_hand)
            by_hand.add(std::move(Json::object()
                                      .set("name", name)
                                      .set("marks", marks ? marks_json(*marks) : Json())
                                      .set("max_marks", marks_json(most))));
        Json adjustments = Json::array();
        for (const auto& [kind, item, marks, reason, before, percent] : result.adjustments)
            adjustments.add(
                std::move(Json::object()
                              .set("item", item)
                              .set("marks", kind == Adjustment::Kind::comment ? Json() : marks_json(marks))
                              .set("reason", printable_lines(reason))
                              .set("before", before ? marks_json(*before) : Json())));
        std::vector<std::string> notes = result.marking.remarks.notes;
        if (!result.marking.overall_fault.empty()) notes.insert(notes.begin(), result.marking.overall_fault);
        Json json = Json::object();
        json.set("student", printable(result.student))
            .set("id", text_or_null(printable(result.id)))
            .set("late", result.late)
            .set("file", text_or_null(printable(result.file)))
            .set("total", marks_json(result.total()))
            .set("max_total", marks_json(result.most()))
            .set("final", result.is_final())
            .set("full_marks", result.has_full_marks())
            .set("runs", result.marking.runs)
            .set("problem", result.obstacle ? Json(printable(result.obstacle->text)) : Json())
            .set("compiler_output", result.compiler_output)
            .set("levels", std::move(levels))
            .set("by_hand", std::move(by_hand))
            .set("adjustments", std::move(adjustments))
            .set("written_answers", text_or_null(printable_lines(result.written_answers)))
            .set("review", review_json(result))
            .set("notes", Json::array_of(notes))
            .set("style", Json::array_of(result.style));
        out_ << std::exchange(separator_, ",\n") << json.text();
    }

    void finish() override { out_ << "\n]}\n"; }

private:
    Sink& out_;
    std::string_view separator_ = "\n";
};

}  // namespace

Json review_json(const Result& result) {
    Json list = Json::array();
    for (const auto& [reason, text] : result.review())
        list.add(std::move(Json::object().set("reason", name_of(reason)).set("text", text)));
    return list;
}

std::unique_ptr<Report> make_json_report(Sink& out, const ReportContext& context) {
    return std::make_unique<JsonReport>(out, context);
}

}  // namespace mazewalk
