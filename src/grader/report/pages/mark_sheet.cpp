#include "grader/report/pages/pages.hpp"
#include "support/digest.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

Json file_row(std::string_view item, std::string_view marks, std::string_view reason) {
    return std::move(Json::object().set("item", item).set("marks", marks).set("reason", reason));
}

/// The student's rows, as a file of adjustments has them.
Json file_rows(const StudentsAdjustments& adjustments) {
    Json rows = Json::array();
    for (const auto& [given, line] : adjustments.given)
        rows.add(file_row(given.item,
                          given.kind == Adjustment::Kind::comment ? ""
                          : given.percent                         ? marks_text(*given.percent) + '%'
                                                                  : marks_text(given.marks),
                          given.reason));
    for (const auto& [reason, note] : adjustments.settled)
        rows.add(file_row(settling_item(reason), "", note));
    return rows;
}

}  // namespace

MarkSheet::MarkSheet(const ReportContext& context)
    : context_(context),
      roster_(context.whole_class),
      first_(context.submissions.data() - context.whole_class.data()),
      next_(first_) {}

std::string MarkSheet::name_for_the_file(std::size_t student) const {
    const Submission& submission = context_.whole_class[student];
    for (const std::string& name : {context_.adjustments[student].called, submission.label,
                                    submission.student.id, submission.student.other_id}) {
        std::string cell(trim(replace_all(valid_utf8(name), "\u00A0", " ")));
        if (roster_.called(cell) == std::vector{student}) return cell;
    }
    return "";
}

void MarkSheet::add(const Result& result) {
    Json earned = Json::array();
    for (const LevelResult& level : result.levels())
        earned.add(level.replaced_marks.value_or(level.score.marks));
    // Marks that were typed for other files, or for another exercise, must not be taken for this work's.
    Digest work;
    work.add(context_.settings_digest);
    for (const auto& [name, text] : result.sources) work.add(name).add(text);
    students_.add(std::move(Json::object()
                                .set("label", printable(result.student))
                                .set("called", name_for_the_file(next_))
                                .set("work", work.text())
                                .set("isMarked", !result.obstacle)
                                .set("earned", std::move(earned))
                                .set("rows", file_rows(context_.adjustments[next_]))));
    ++next_;
}

Json MarkSheet::finish() {
    Json levels = Json::array();
    for (const LevelRubric& level : context_.rubric.levels)
        levels.add(std::move(Json::object()
                                 .set("name", level.name)
                                 .set("most", sum_of(level.parts))
                                 .set("isBonus", level.is_bonus)
                                 .set("hasTests", level.has_tests)));
    Json by_hand = Json::array();
    for (const auto& [name, most] : context_.rubric.policy.by_hand)
        by_hand.add(std::move(Json::object().set("name", name).set("most", most)));
    // The page of one shard saves the other shards' rows too.
    Json others = Json::array();
    for (std::size_t i = 0; i < context_.adjustments.size(); ++i)
        if (i < first_ || i >= next_)
            others.add(std::move(Json::object()
                                     .set("called", context_.adjustments[i].called)
                                     .set("rows", file_rows(context_.adjustments[i]))));
    return std::move(Json::object()
                         .set("place", context_.place_digest)
                         .set("command", printable(context_.command))
                         .set("levels", std::move(levels))
                         .set("byHand", std::move(by_hand))
                         .set("students", std::move(students_))
                         .set("others", std::move(others)));
}

}  // namespace mazewalk
