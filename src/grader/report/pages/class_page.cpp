#include <algorithm>
#include <map>
#include <set>

#include "assets/assets.hpp"
#include "grader/report/pages/pages.hpp"
#include "support/format.hpp"
#include "support/html.hpp"
#include "support/os/scratch.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

struct CommonMistake {
    std::string name;
    std::set<std::string> levels;
    std::vector<std::pair<std::int64_t, std::string>> students;
    // From the first student who made it.
    std::string detail;
    std::string pictures;
};

/// One student's row, which opens into the feedback. The script adds the marks, since a tutor changes them.
std::string student_row(const Result& result, std::int64_t number, const Policy& policy) {
    std::vector<std::string> remarks;
    if (result.late) remarks.emplace_back("late");
    if (result.obstacle) remarks.push_back(result.obstacle->text);
    for (const LevelResult& level : result.levels())
        for (const Advice& fault : level.faults)
            if (std::ranges::count(remarks, fault.mistake.name) == 0)
                remarks.emplace_back(fault.mistake.name);
    const bool shows_id = result.id != result.student && !result.student.ends_with('(' + result.id + ')');
    const std::string anchor = formatted("s{}", number);
    return Fields()
        .text("anchor", anchor)
        .text("student", printable(result.student))
        .text("id", shows_id ? printable(result.id) : "")
        .text("remarks", join(remarks, "; "))
        .text("faults", faults_html(result, Audience::user, anchor))
        .text("sources", sources_html(result, anchor))
        .flag("shows_answers", !result.written_answers.empty() || !result.by_hand.empty())
        .text("answers", replace_all(result.written_answers, "\t", "    "))
        .text("heading", policy.answers_heading.empty() ? "Answers" : policy.answers_heading)
        .fill(assets::student_row_html);
}

/// The summary stands first but is known last, so the students wait in a temporary file.
class ClassPage : public Report {
public:
    ClassPage(Sink& out, ReportContext context) : out_(out), context_(std::move(context)), sheet_(context_) {}

    void add(const Result& result) override {
        rows_.write(student_row(result, students_, context_.rubric.policy));
        sheet_.add(result);
        for (const LevelResult& level : result.levels())
            for (const Advice& fault : level.faults) count_mistake(result, level, fault);
        has_players_ = has_players_ || has_players(result);
        std::map<Reason, Lines> texts;
        for (const auto& [reason, text] : result.review()) texts[reason].push_back(text);
        for (const auto& [reason, lines] : texts)
            review_[reason]
                .emplace_back()
                .number("number", students_)
                .text("name", printable(result.student))
                .text("text", join(lines, " "));
        ++students_;
    }

    void finish() override {
        // No escaped text holds a NUL, so one can keep the rows' place.
        constexpr char place_of_rows = '\0';
        Fields fields;
        add_review(fields);
        add_mistakes(fields);
        const std::string page =
            fields.text("exercise", context_.rubric.name)
                .text("seed", std::to_string(context_.seed))
                .number("students", students_)
                .text("submissions", counted(students_, "submission"))
                .text("rows", {&place_of_rows, 1})
                .text("sheet", script_text(sheet_.finish()))
                .text("script",
                      join(std::array{assets::marks_js, assets::drafts_js, assets::mark_form_js,
                                      assets::class_figures_js, assets::class_table_js, assets::class_js},
                           "\n"))
                .text("players", has_players_ ? players_html() : "")
                .fill(assets::class_html);

        write_page_head(out_, formatted("Marks: {}", context_.rubric.name),
                        formatted("{}{}", assets::feedback_css, assets::class_css), true);
        out_ << page.substr(0, page.find(place_of_rows));
        rows_.replay([&](std::string_view piece) { out_ << piece; });
        out_ << page.substr(page.find(place_of_rows) + 1);
        write_page_end(out_);
    }

private:
    void count_mistake(const Result& result, const LevelResult& level, const Advice& fault) {
        // One that is not known goes by the kind of its departure.
        CommonMistake& common = mistakes_[fault.mistake.id.empty() ? fault.mistake.name : fault.mistake.id];
        common.name = fault.mistake.name;
        common.levels.insert(level.name);
        if (common.students.empty()) {
            common.detail = fault.mistake.detail.empty()
                                ? formatted("For example, {}.", headline_of(fault.mistake))
                                : fault.mistake.detail;
            common.pictures = fault.pictures;
        }
        if (common.students.empty() || common.students.back().first != students_)
            common.students.emplace_back(students_, printable(result.student));
    }

    void add_review(Fields& fields) const {
        // A long list would push the short ones, and the class, out of sight.
        constexpr std::size_t most_shown_at_first = 10;
        std::vector<Fields> reasons;
        for (const auto& [reason, entries] : review_)
            reasons.emplace_back()
                .text("id", name_of(reason))
                .text("settling_item", settling_item(reason))
                .text("heading", reason_words[static_cast<std::size_t>(reason)].heading)
                .flag("open", entries.size() <= most_shown_at_first)
                .list("entries", entries);
        fields.list("reasons", reasons);
    }

    void add_mistakes(Fields& fields) const {
        constexpr std::int64_t shown_at_first = 7;
        std::vector<const CommonMistake*> ranked;
        for (const auto& [id, common] : mistakes_) ranked.push_back(&common);
        std::ranges::stable_sort(ranked, std::greater(),
                                 [](const CommonMistake* common) { return common->students.size(); });
        std::vector<Fields> mistakes;
        for (const CommonMistake* common : ranked) {
            std::vector<Fields> made_by;
            for (const auto& [number, name] : common->students)
                made_by.emplace_back()
                    .number("number", number)
                    .text("name", name)
                    .flag("is_later", number != common->students[0].first);
            const bool opens_rarer = std::ssize(mistakes) == shown_at_first;
            mistakes.emplace_back()
                .text("rarer",
                      opens_rarer ? counted(std::ssize(ranked) - shown_at_first, "more mistake") : "")
                .text("name", common->name)
                .text("where", replace_all(join(common->levels, ", "), ", Level", ","))
                .number("count", std::ssize(made_by))
                .number("percent", 100 * std::ssize(made_by) / students_)
                .text("detail", common->detail)
                .text("pictures", common->pictures)
                .list("made_by", made_by);
        }
        fields.list("mistakes", mistakes)
            .flag("has_mistakes", !ranked.empty())
            .flag("has_rarer", std::ssize(ranked) > shown_at_first);
    }

    Sink& out_;
    ReportContext context_;
    MarkSheet sheet_;
    os::Spool rows_;
    std::int64_t students_ = 0;
    std::map<std::string, CommonMistake> mistakes_;
    bool has_players_ = false;
    std::map<Reason, std::vector<Fields>> review_;
};

}  // namespace

std::unique_ptr<Report> make_html_report(Sink& out, const ReportContext& context) {
    return std::make_unique<ClassPage>(out, context);
}

}  // namespace mazewalk
