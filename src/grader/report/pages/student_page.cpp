#include <algorithm>

#include "assets/assets.hpp"
#include "grader/report/pages/pages.hpp"
#include "support/format.hpp"
#include "support/html.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

/// A row for all that the total is made of, each with what a person has said about it.
std::vector<Fields> rows_of_marks(const Result& result) {
    std::vector<Fields> rows;
    const auto add = [&](std::string_view item, std::string_view marks, Lines words) {
        std::erase(words, "");
        rows.emplace_back().text("item", item).text("marks", marks).text("words", join(words, "\n"));
    };
    const auto said_of = [&](std::string_view item, Lines words) {
        for (const Adjustment& adjustment : result.adjustments)
            if (adjustment.item == item) words.push_back(adjustment.reason);
        return words;
    };
    for (const LevelResult& level : result.levels())
        add(level.name, level_marks_text(result, level),
            said_of(level.name, {level.replaced_marks ? formatted("Changed by a person, from {}.",
                                                                  marks_text(*level.replaced_marks))
                                                      : ""}));
    for (const auto& [name, most, marks] : result.by_hand)
        add(name, marks ? formatted("{} of {}", marks_text(*marks), marks_text(most)) : "not marked",
            said_of(name, {}));
    for (const Adjustment& adjustment : result.adjustments)
        if (adjustment.kind == Adjustment::Kind::added_to_total ||
            adjustment.kind == Adjustment::Kind::final_total)
            add(adjustment.kind == Adjustment::Kind::final_total ? "Total set by a person"
                                                                 : "Change to the total",
                change_of(result, adjustment), {adjustment.reason});
    return rows;
}

/// Those on a level or on an item that is marked by hand stand beside its marks.
std::vector<Fields> general_comments(const Result& result) {
    std::vector<Fields> comments;
    for (const Adjustment& adjustment : result.adjustments)
        if (adjustment.kind == Adjustment::Kind::comment &&
            std::ranges::count(result.levels(), adjustment.item, &LevelResult::name) == 0 &&
            std::ranges::count(result.by_hand, adjustment.item, &HandMark::name) == 0)
            comments.emplace_back().text("comment", adjustment.reason);
    return comments;
}

}  // namespace

std::string student_page(const Result& result) {
    Sink page;
    const std::string student = printable(result.student);
    write_page_head(page, std::string(student_page_title) + student, assets::feedback_css,
                    has_players(result));
    page << Fields()
                .text("student", student)
                .text("total", total_text(result))
                .text("not_final", not_final_text(result))
                .flag("is_adjusted", !result.adjustments.empty())
                .text("file", printable(result.file))
                .flag("late", result.late)
                .text("faults", trim(faults_html(result, Audience::student, "")))
                .list("marks_rows", rows_of_marks(result))
                .list("comments", general_comments(result))
                .text("sources", sources_html(result, ""))
                .fill(assets::student_page_html)
         << (has_players(result) ? players_html() : "");
    write_page_end(page);
    return page.take();
}

}  // namespace mazewalk
