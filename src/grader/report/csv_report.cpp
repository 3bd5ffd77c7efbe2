#include "grader/report/feedback.hpp"
#include "grader/report/gradebook/adjustments.hpp"
#include "grader/report/report.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

std::string field(std::string_view raw) {
    std::string text = printable(raw);
    // A spreadsheet would run these as formulas.
    if (!trim(text).empty() && contains("=+-@", trim(text)[0])) text.insert(0, "'");
    return text.find_first_of("\",;") == std::string::npos ? text
                                                           : '"' + replace_all(text, "\"", "\"\"") + '"';
}

std::string note_on(const Result& result) {
    std::vector<std::string> notes;
    for (const auto& [reason, text] : result.review())
        notes.push_back(
            formatted("{}: {}", reason == Reason::not_marked ? "not marked" : name_of(reason), text));
    if (result.late) notes.emplace_back("late");
    for (const Adjustment& adjustment : result.adjustments)
        if (adjustment.kind != Adjustment::Kind::by_hand && adjustment.kind != Adjustment::Kind::comment)
            notes.push_back(std::string(note_of_an_adjustment) + change_text(result, adjustment));
    return join(notes, "; ");
}

class CsvReport : public Report {
public:
    CsvReport(Sink& out, const ReportContext& context) : out_(out) {
        out_ << csv_signature;
        for (const LevelRubric& level : context.rubric.levels) out_ << ',' << field(level.name);
        out_ << ",id,note";
        for (const auto& [name, most] : context.rubric.policy.by_hand) out_ << ',' << field(name);
        out_ << "\r\n";
    }

    void add(const Result& result) override {
        out_ << field(result.student) << ',' << marks_text(result.total());
        for (const LevelResult& level : result.levels()) out_ << ',' << marks_text(level.score.marks);
        out_ << ',' << field(result.id) << ',' << field(note_on(result));
        for (const HandMark& item : result.by_hand)
            out_ << ',' << (item.marks ? marks_text(*item.marks) : "");
        out_ << "\r\n";
    }

private:
    Sink& out_;
};

}  // namespace

std::unique_ptr<Report> make_csv_report(Sink& out, const ReportContext& context) {
    return std::make_unique<CsvReport>(out, context);
}

}  // namespace mazewalk
