#include <algorithm>

#include "assets/assets.hpp"
#include "grader/report/feedback.hpp"
#include "grader/report/report.hpp"
#include "support/format.hpp"
#include "support/html.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

Fields fault_fields(const Result& result, std::size_t level, const Advice& fault) {
    const bool repeat = is_repeat(result, level, fault);
    Fields fields;
    fields.text("headline", headline_of(fault.mistake))
        .text("tests", counted(fault.tests, "test"))
        .text("repeat", repeat ? repeat_text(fault) : "");
    if (repeat) return fields;
    std::vector<Fields> lines;
    for (const auto& [file, number, text] : fault.lines)
        lines.emplace_back().text("file", file).number("line", number).text("code", text);
    fields.text("details", trim(details_of(fault.mistake) + fault.explanation))
        .text("errors", fault.errors)
        .text("pictures", fault.pictures)
        .text("difference", side_by_side(fault.expected, fault.actual))
        .flag("has_lines", !lines.empty())
        .list("lines", lines)
        .text("player", fault.film)
        .text("claim", fault.fix ? claim_of(*fault.fix, result.levels()[level]) : "")
        .text("fix", fault.fix ? fix_text(*fault.fix, SIZE_MAX) : "")
        .text("size", fault.size > 0 ? result.marking.terms.size_text(fault.size) : "")
        .text("command", printable(fault.command));
    return fields;
}

/// The whole file, with a note at each line that a fault gives.
Fields source_fields(const Result& result, const SourceText& file) {
    const auto& [name, source] = file;
    constexpr std::size_t most_lines = 3000;
    std::map<int, std::vector<std::string>> notes;
    for (const LevelResult& level : result.levels())
        for (std::size_t i = 0; i < level.faults.size(); ++i)
            for (const QuotedLine& line : level.faults[i].lines)
                if (line.file == name)
                    notes[line.number].push_back(formatted("{}, fault {}", level.name, i + 1));
    const std::vector<std::string_view> texts = split_lines(source);
    std::vector<Fields> lines(std::min(texts.size(), most_lines));
    for (int i = 0; i < std::ssize(lines); ++i)
        lines[i]
            .text("code", abridged(replace_all(texts[i], "\t", "    "), 300))
            .text("note", join(notes[i + 1], "; "));
    Fields fields;
    fields.text("file", name)
        .list("rows", lines)
        .text("left_out",
              texts.size() > most_lines ? counted(std::ssize(texts) - std::ssize(lines), "more line") : "");
    return fields;
}

Fields level_fields(const Result& result, std::size_t index) {
    const LevelResult& level = result.levels()[index];
    std::vector<Fields> faults;
    faults.reserve(level.faults.size());
    for (const Advice& fault : level.faults) faults.push_back(fault_fields(result, index, fault));
    Fields fields;
    fields.text("name", level.name)
        .text("marks", level_marks_text(result, level))
        .text("summary", summary_of(result, level))
        .list("faults", faults);
    return fields;
}

std::string feedback_html(const Result& result, Audience audience) {
    std::vector<Fields> levels;
    while (!result.obstacle && levels.size() < result.levels().size())
        levels.push_back(level_fields(result, levels.size()));
    std::vector<Fields> sources;
    sources.reserve(result.sources.size());
    for (const SourceText& source : result.sources) sources.push_back(source_fields(result, source));
    const bool is_for_a_tutor = audience == Audience::user;
    return Fields()
        .text("review", is_for_a_tutor ? review_lines(result) : "")
        .text("by_hand", hand_feedback(result))
        .text("opening", opening_feedback(result, audience))
        .list("levels", levels)
        .text("closing", closing_feedback(result))
        .flag("has_sources", !sources.empty())
        .list("sources", sources)
        .flag("shows_answers", is_for_a_tutor && !(result.written_answers.empty() && result.by_hand.empty()))
        .text("student", printable(result.student))
        .text("answers", replace_all(result.written_answers, "\t", "    "))
        .fill(assets::feedback_html);
}

}  // namespace

bool has_players(const Result& result) {
    return std::ranges::any_of(result.levels(), [](const LevelResult& level) {
        return std::ranges::any_of(level.faults, [](const Advice& fault) { return !fault.film.empty(); });
    });
}

std::string players_html() {
    return Fields()
        .text("style", assets::player_css)
        .text("script", assets::player_js)
        .fill(assets::players_html);
}

std::string student_row(const Result& result, std::int64_t number, bool open) {
    std::vector<std::string> remarks;
    if (result.late) remarks.emplace_back("late");
    if (result.obstacle) remarks.push_back("not marked: " + result.obstacle->text);
    std::vector<Fields> cells;
    for (const LevelResult& level : result.levels()) {
        const bool tested = level.score.state == LevelState::tested;
        cells.emplace_back()
            .text("marks", tested ? marks_text(level.score.marks) : "")
            .flag("lost", tested && !level.score.is_full());
        for (const Advice& fault : level.faults)
            if (std::ranges::count(remarks, fault.mistake.name) == 0)
                remarks.emplace_back(fault.mistake.name);
    }
    for (const auto& [name, most, marks] : result.by_hand)
        cells.emplace_back()
            .text("marks", marks ? marks_text(*marks) : "")
            .flag("lost", marks.value_or(most) < most);
    const bool shows_id = result.id != result.student && !result.student.ends_with('(' + result.id + ')');
    return Fields()
        .number("number", number)
        .flag("open", open)
        .text("student", printable(result.student))
        .text("id", shows_id ? printable(result.id) : "")
        .text("total", marks_text(result.total()))
        .list("cells", cells)
        .text("remarks", join(remarks, "; "))
        .text("feedback", feedback_html(result, Audience::user))
        .fill(assets::student_row_html);
}

std::string student_page(const Result& result) {
    Sink page;
    const std::string student = printable(result.student);
    write_page_head(page, std::string(student_page_title) + student, assets::class_css, has_players(result));
    page << Fields()
                .text("student", student)
                .text("total", total_text(result))
                .text("file", printable(result.file))
                .flag("late", result.late)
                .text("feedback", feedback_html(result, Audience::student))
                .fill(assets::student_page_html)
         << (has_players(result) ? players_html() : "");
    write_page_end(page);
    return page.take();
}

}  // namespace mazewalk
