#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "assets/assets.hpp"
#include "grader/report/feedback.hpp"
#include "grader/report/report.hpp"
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

std::int64_t percent(std::int64_t part, std::int64_t whole) {
    return 100 * part / std::max<std::int64_t>(whole, 1);
}

std::string unless_zero(std::int64_t count) {
    return count > 0 ? std::to_string(count) : "";
}

/// The summary stands first but is known last, so the students wait in a temporary file.
class HtmlReport : public Report {
public:
    HtmlReport(Sink& out, const ReportContext& context)
        : out_(out),
          context_(context),
          levels_(blank_levels(context.rubric)),
          most_(most_of(levels_)),
          level_sums_(levels_.size()) {}

    void add(const Result& result) override {
        rows_.write(student_row(result, students(), context_.submissions == 1));
        for (std::size_t i = 0; i < result.levels().size(); ++i) {
            level_sums_[i] += result.levels()[i].score.marks;
            for (const Advice& fault : result.levels()[i].faults)
                count_mistake(result, result.levels()[i], fault);
        }
        has_players_ = has_players_ || has_players(result);
        most_ = std::max(most_, result.most());
        for (const auto& [reason, text] : result.review())
            review_[reason]
                .emplace_back()
                .number("number", students())
                .text("name", printable(result.student))
                .text("text", text);
        totals_.push_back(result.total());
        full_marks_ += result.has_full_marks() ? 1 : 0;
        unmarked_ += result.obstacle ? 1 : 0;
    }

    void finish() override {
        // No escaped text holds a NUL, so one can keep the rows' place.
        constexpr char place_of_rows = '\0';
        Fields fields = figures();
        add_review(fields);
        add_mistakes(fields);
        add_spread(fields);
        fields.text("script", assets::class_js).text("players", has_players_ ? players_html() : "");
        const std::string page = fields.text("rows", {&place_of_rows, 1}).fill(assets::class_html);

        write_page_head(out_, formatted("Marks: {}", context_.rubric.name), assets::class_css, true);
        out_ << page.substr(0, page.find(place_of_rows));
        rows_.replay([&](std::string_view piece) { out_ << piece; });
        out_ << page.substr(page.find(place_of_rows) + 1);
        write_page_end(out_);
    }

private:
    std::int64_t students() const { return std::ssize(totals_); }
    std::string mean(std::int64_t marks) const {
        return formatted("{:.1f}", static_cast<double>(marks) / one_mark /
                                       static_cast<double>(std::max<std::int64_t>(students(), 1)));
    }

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
        if (common.students.empty() || common.students.back().first != students())
            common.students.emplace_back(students(), printable(result.student));
    }

    Fields figures() {
        std::ranges::sort(totals_);
        const Hundredths middle_two =
            totals_.empty() ? 0 : totals_[totals_.size() / 2] + totals_[(totals_.size() - 1) / 2];
        Fields fields;
        fields.text("exercise", context_.rubric.name)
            .text("seed", std::to_string(context_.seed))
            .number("students", students())
            .text("mean", mean(std::accumulate(totals_.begin(), totals_.end(), std::int64_t{0})))
            .text("most", marks_text(most_))
            .text("median", formatted("{:.1f}", middle_two / 2.0 / one_mark))
            .number("full_marks", full_marks_)
            .number("unmarked", unmarked_);
        return fields;
    }

    void add_review(Fields& fields) const {
        // A long list would push the short ones, and the class, out of sight.
        constexpr std::size_t most_shown_at_first = 10;
        std::vector<Fields> reasons;
        for (const auto& [reason, entries] : review_)
            reasons.emplace_back()
                .text("reason", name_of(reason))
                .number("count", std::ssize(entries))
                .flag("open", entries.size() <= most_shown_at_first)
                .list("entries", entries);
        fields.list("reasons", reasons);
    }

    void add_mistakes(Fields& fields) const {
        constexpr std::size_t shown_at_first = 7;
        std::vector<const CommonMistake*> ranked;
        for (const auto& [id, common] : mistakes_) ranked.push_back(&common);
        std::ranges::stable_sort(ranked, std::greater(),
                                 [](const CommonMistake* common) { return common->students.size(); });
        std::vector<Fields> mistakes;
        for (const CommonMistake* common : ranked) {
            std::vector<Fields> made_by;
            for (const auto& [number, name] : common->students)
                made_by.emplace_back().number("number", number).text("name", name);
            const bool opens_rarer = mistakes.size() == shown_at_first;
            mistakes.emplace_back()
                .text("rarer", opens_rarer ? std::to_string(ranked.size() - shown_at_first) : "")
                .text("name", common->name)
                .text("where", replace_all(join(common->levels, ", "), ", Level", ","))
                .number("count", std::ssize(made_by))
                .number("percent", percent(std::ssize(made_by), std::ssize(ranked[0]->students)))
                .text("detail", common->detail)
                .text("pictures", common->pictures)
                .list("made_by", made_by);
        }
        fields.list("mistakes", mistakes)
            .flag("has_mistakes", !ranked.empty())
            .flag("has_rarer", ranked.size() > shown_at_first);
    }

    void add_spread(Fields& fields) const {
        constexpr int most_columns = 21;
        constexpr int tallest_pixels = 90;
        const int top_mark = std::max(most_, totals_.empty() ? 0 : std::ranges::max(totals_)) / one_mark;
        const int marks_per_column = top_mark / most_columns + 1;
        std::vector<int> counts(top_mark / marks_per_column + 1);
        for (const Hundredths total : totals_) ++counts[total / one_mark / marks_per_column];
        std::vector<Fields> columns(counts.size());
        for (int i = 0; i < std::ssize(counts); ++i)
            columns[i]
                .text("count", unless_zero(counts[i]))
                .number("pixels", 1 + tallest_pixels * counts[i] / std::max(1, std::ranges::max(counts)))
                .number("mark", i * marks_per_column);

        std::vector<Fields> levels(levels_.size());
        for (std::size_t i = 0; i < levels.size(); ++i) {
            const LevelResult& level = levels_[i];
            levels[i]
                .text("name", level.name)
                .text("short_name", levels.size() > 1 ? replace_all(level.name, "Level ", "L") : "tests")
                .flag("bonus", level.score.is_bonus)
                .text("mean", mean(level_sums_[i]))
                .text("most", marks_text(level.score.most))
                .number("percent", percent(level_sums_[i], level.score.most * students()));
        }
        std::vector<Fields> by_hand;
        for (const auto& [name, most] : context_.rubric.policy.by_hand)
            by_hand.emplace_back().text("name", name);
        fields.list("columns", columns)
            .list("levels", levels)
            .list("by_hand", by_hand)
            .number("mark_columns", std::ssize(levels) + std::ssize(by_hand) + 1);
    }

    Sink& out_;
    ReportContext context_;
    std::vector<LevelResult> levels_;
    Hundredths most_;
    os::Spool rows_;
    std::vector<Hundredths> totals_;
    std::vector<std::int64_t> level_sums_;
    std::map<std::string, CommonMistake> mistakes_;
    int full_marks_ = 0;
    int unmarked_ = 0;
    bool has_players_ = false;
    std::map<Reason, std::vector<Fields>> review_;
};

}  // namespace

std::unique_ptr<Report> make_html_report(Sink& out, const ReportContext& context) {
    return std::make_unique<HtmlReport>(out, context);
}

}  // namespace mazewalk
