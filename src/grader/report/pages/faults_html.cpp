#include <algorithm>

#include "assets/assets.hpp"
#include "grader/report/pages/pages.hpp"
#include "support/format.hpp"
#include "support/html.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

/// The line in pieces, each of which differs from the other output's line or does not.
std::vector<Fields> pieces_of(std::string_view line, std::string pointers) {
    pointers.resize(line.size(), ' ');
    std::vector<Fields> pieces;
    for (std::size_t begin = 0, end = 0; begin < line.size(); begin = end) {
        end = std::min(pointers.find_first_not_of(pointers[begin], begin), line.size());
        pieces.emplace_back()
            .text("piece", line.substr(begin, end - begin))
            .flag("differs", pointers[begin] == '^');
    }
    return pieces;
}

/// The two stand side by side where there is room, and else one above the other.
std::string outputs_html(const Advice& fault) {
    if (fault.expected.empty()) return "";
    const Excerpt excerpt = excerpt_of(fault.expected, fault.actual, {.is_brief = is_about_a_map(fault)});
    if (excerpt.rows.empty()) return "";
    std::vector<Fields> sides;
    for (const bool is_expected : {true, false}) {
        std::vector<Fields> rows;
        for (const Excerpt::Row& row : excerpt.rows) {
            const bool is_one_sided = contains("<>", row.gutter);
            rows.emplace_back()
                .list("pieces", pieces_of(is_expected ? row.expected : row.actual, row.pointers))
                .text("look", is_one_sided     ? (is_expected == (row.gutter == '<') ? "alone" : "absent")
                              : row.is_picture ? "picture"
                                               : "text");
        }
        sides.emplace_back().text("caption", is_expected ? "expected" : "actual (yours)").list("rows", rows);
    }
    return Fields()
        .list("sides", sides)
        .text("notes", trim(excerpt.opening + excerpt.closing))
        .fill(assets::outputs_html);
}

Fields fault_fields(const Result& result, std::size_t level, const Advice& fault, std::string_view anchor) {
    const bool repeat = is_repeat(result, level, fault);
    Fields fields;
    fields.text("headline", headline_of(fault.mistake))
        .text("tests", counted(fault.tests, "test"))
        .text("repeat", repeat ? repeat_text(fault) : "");
    if (repeat) return fields;

    const auto place = [&](const std::string& file, int line) {
        return std::move(
            Fields().text("file", file).number("line", line).text("id", line_id(anchor, result, file, line)));
    };
    std::vector<Fields> lines, parts;
    for (const auto& [file, number, text] : fault.lines)
        lines.emplace_back(place(file, number)).text("code", text);
    const Fix fix = fault.fix.value_or(Fix());
    for (const Fix::Part& part : fix.parts) {
        std::vector<Fields> changes;
        for (const std::string& line : signed_lines(part))
            changes.emplace_back().text("code", line).flag("is_new", line.starts_with('+'));
        parts.emplace_back(place(part.file, part.line)).list("changes", changes);
    }
    fields.text("details", trim(details_of(fault.mistake) + fault.explanation))
        .text("pictures", fault.pictures)
        .text("input",
              fault.size > 0 || fault.pictures.empty() ? input_text(fault, result.marking.terms) : "")
        .text("outputs", outputs_html(fault))
        .text("errors", fault.errors)
        .text("player", fault.film)
        .flag("has_lines", !lines.empty())
        .list("lines", lines)
        .text("claim", fault.fix ? claim_of(*fault.fix, result.levels()[level]) : "")
        .list("parts", parts)
        .text("size", fault.size > 0 ? result.marking.terms.size_text(fault.size) : "")
        .text("command", printable(fault.command));
    return fields;
}

}  // namespace

std::string faults_html(const Result& result, Audience audience, std::string_view anchor) {
    std::vector<Fields> levels;
    bool has_outputs = false, has_fix = false;
    for (std::size_t i = 0; i < result.levels().size(); ++i) {
        const LevelResult& level = result.levels()[i];
        if (level.faults.empty() && level.remark.empty()) continue;
        std::vector<Fields> faults;
        for (const Advice& fault : level.faults) {
            const std::int64_t number = std::ssize(faults) + 1;
            faults.emplace_back(fault_fields(result, i, fault, anchor)).number("fault", number);
            has_outputs = has_outputs || !fault.expected.empty();
            has_fix = has_fix || fault.fix;
        }
        // In the class's page a tutor may change the marks, so they stand only in her form.
        levels.emplace_back()
            .text("name", level.name)
            .text("marks", audience == Audience::student ? level_marks_text(result, level) : "")
            .text("remark", level.remark)
            .list("faults", faults);
    }
    const std::string opening = opening_feedback(result, audience);
    return Fields()
        .flag("has_any", !opening.empty() || !levels.empty())
        .text("opening", opening)
        .list("levels", levels)
        .flag("has_outputs", has_outputs)
        .flag("has_fix", has_fix)
        .text("notation", result.marking.terms.notation)
        .fill(assets::faults_html);
}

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

}  // namespace mazewalk
