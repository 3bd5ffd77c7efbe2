#include "grader/report/gradebook/adjustments.hpp"

#include <algorithm>
#include <cmath>

#include "grader/report/gradebook/roster.hpp"
#include "support/format.hpp"
#include "support/table.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

using Kind = Adjustment::Kind;

constexpr std::string_view only_by_hand =
    "this table gives only by-hand marks. For other changes use a file of student,item,marks,reason, or else "
    "empty the row's levels, total and note";

/// A percentage is counted in hundredths too.
constexpr std::int64_t whole_percentage = 10'000;

/// To the nearest hundredth, and in the student's favour where two are as near.
Hundredths share_of(Hundredths marks, std::int64_t percent) {
    return static_cast<Hundredths>(std::floor(static_cast<double>(marks * percent) / whole_percentage + 0.5));
}

struct Item {
    Kind kind;
    std::string name;
    Hundredths most = 0;
};

std::vector<Item> items_of(const Rubric& rubric) {
    std::vector<Item> items;
    for (const auto& [name, most] : rubric.policy.by_hand) items.push_back({Kind::by_hand, name, most});
    for (const LevelRubric& level : rubric.levels)
        items.push_back({Kind::level, level.name, sum_of(level.parts)});
    Hundredths most = 0;
    for (const Item& item : items) most += item.most;
    items.insert(items.end(), {{Kind::added_to_total, "total", most}, {Kind::final_total, "final", most}});
    return items;
}

std::optional<Reason> settled_by(std::string_view item) {
    for (std::size_t i = 0; i < reason_words.size(); ++i)
        if (name_key(settling_item(static_cast<Reason>(i))) == name_key(item)) return static_cast<Reason>(i);
    return std::nullopt;
}

class AdjustmentReader {
public:
    AdjustmentReader(const TableRow& header, const Rubric& rubric, std::span<const Submission> submissions)
        : header_(header), items_(items_of(rubric)), roster_(submissions), adjustments_(submissions.size()) {}

    void read(const TableRow& row) {
        const auto cell = [&](std::string_view heading) { return row[header_.find(heading)]; };
        check_width(row);
        const std::size_t student = student_of(row.line, without_guard(cell("student")));
        const std::string reason(without_guard(cell("reason")));
        const bool is_comment = cell("marks").empty();
        if (const std::optional<Reason> settled = is_comment ? settled_by(cell("item")) : std::nullopt) {
            adjustments_[student].settled[*settled] = reason;
            return;
        }
        const Item item = is_comment && cell("item").empty() ? Item{Kind::comment}
                                                             : item_of(row.line, without_guard(cell("item")));
        if (!is_comment)
            give(row.line, student, item, cell("marks"), reason);
        else if (!reason.empty())
            adjustments_[student].given.push_back({{Kind::comment, item.name, 0, reason}, row.line});
    }

    void read(const MarksRow& row) {
        const std::size_t student = student_of(row.line, row.student);
        for (const auto& [heading, cell] : row.typed)
            give(row.line, student, item_of(row.line, heading), cell, "");
        if (row.has_other_changes())
            throw InputError(
                row.line, formatted("a level or the total has been changed in this row; {}", only_by_hand));
        for (const auto& [level, marks] : row.levels)
            adjustments_[student].copied.push_back({level, marks, row.line});
    }

    std::vector<StudentsAdjustments> take() { return std::move(adjustments_); }

private:
    void give(std::int64_t line, std::size_t student, const Item& item, std::string_view marks,
              std::string_view reason) {
        const auto [earlier, is_new] = lines_.try_emplace({student, item.name}, line);
        if (!is_new && item.kind != Kind::added_to_total)
            throw InputError(line, formatted("line {} has already given {} to {}; keep one of the two",
                                             earlier->second, item.name, roster_.descriptions({student})[0]));
        const std::optional<std::int64_t> percent =
            item.kind == Kind::added_to_total ? percentage_in(marks) : std::nullopt;
        adjustments_[student].given.push_back(
            {{item.kind, item.name, marks_of(line, marks, item), std::string(reason), std::nullopt, percent},
             line});
    }

    /// A comma that should have been in quotes shifts the rest, and would make 1 of 1,5.
    void check_width(const TableRow& row) const {
        const std::size_t marks = *header_.find("marks");
        bool is_shifted = header_.find("reason") == marks + 1 && is_number(row[marks + 1]);
        for (std::size_t i = 0; i < row.cells.size(); ++i)
            is_shifted = is_shifted || (header_[i].empty() && !row[i].empty() && i > marks);
        if (is_shifted)
            throw InputError(
                row.line,
                "its cells do not fit the headings; put quotes around a mark or a reason that has a "
                "comma or a semicolon in it");
    }

    std::size_t student_of(std::int64_t line, std::string_view typed) {
        if (typed.empty()) throw InputError(line, "it names no student; give a name or an id in each row");
        const std::vector<std::size_t> found = roster_.called(typed);
        if (found.size() == 1) {
            adjustments_[found[0]].called = typed;
            return found[0];
        }
        if (found.empty())
            throw InputError(
                line,
                formatted("no student is called {}, or has that id; did you mean {}? --list shows them all",
                          in_quotes(typed), in_quotes(roster_.nearest_label(typed))));
        throw InputError(line, formatted("{} could be {}; give the id, or the name as --list shows it",
                                         in_quotes(typed), join(roster_.descriptions(found), " or ")));
    }

    const Item& item_of(std::int64_t line, std::string_view typed) const {
        if (const auto same = std::ranges::find(items_, typed, &Item::name); same != items_.end())
            return *same;
        const auto is_meant = [&](const Item& item) { return name_key(item.name) == name_key(typed); };
        if (std::ranges::count_if(items_, is_meant) == 1) return *std::ranges::find_if(items_, is_meant);
        std::vector<std::string> names(items_.size());
        std::ranges::transform(items_, names.begin(), &Item::name);
        throw InputError(
            line, formatted("there is no item {}; give one of {}, or add it to [by_hand] in an exercise file",
                            in_quotes(typed), join(names, ", ")));
    }

    static Hundredths marks_of(std::int64_t line, std::string_view typed, const Item& item) {
        std::optional<std::int64_t> marks = hundredths_in(typed);
        if (const std::optional<std::int64_t> percent = percentage_in(typed))
            marks = share_of(item.most, std::clamp(*percent, -2 * whole_percentage, 2 * whole_percentage));
        if (!marks)
            throw InputError(line, formatted("the marks are {}; give a number such as 1.5, or a percentage",
                                             in_quotes(typed)));
        const Hundredths least = item.kind == Kind::added_to_total ? -item.most : 0;
        if (*marks > item.most || *marks < least)
            throw InputError(
                line, formatted("the marks are {0}, and {1} is out of {2}; give from {3} to {2}",
                                in_quotes(typed), item.name, marks_text(item.most), marks_text(least)));
        return static_cast<Hundredths>(*marks);
    }

    const TableRow& header_;
    std::vector<Item> items_;
    Roster roster_;
    std::vector<StudentsAdjustments> adjustments_;
    std::map<std::pair<std::size_t, std::string>, std::int64_t> lines_;
};

void check_copies(const Result& result, const StudentsAdjustments& adjustments) {
    for (const auto& [name, marks, line] : adjustments.copied)
        for (const LevelResult& level : result.levels())
            if (level.name == name && level.score.marks != marks)
                throw InputError(line,
                                 formatted("{} has {} in this row, but the program earns {}; {}", name,
                                           marks_text(marks), marks_text(level.score.marks), only_by_hand));
}

void replace_marks(Result& result, Adjustment& adjustment) {
    for (HandMark& item : result.by_hand)
        if (adjustment.kind == Kind::by_hand && item.name == adjustment.item) item.marks = adjustment.marks;
    for (LevelResult& level : result.marking.levels) {
        if (adjustment.kind != Kind::level || level.name != adjustment.item) continue;
        adjustment.before = level.replaced_marks = std::exchange(level.score.marks, adjustment.marks);
        level.score.state = LevelState::tested;
    }
}

}  // namespace

std::string settling_item(Reason reason) {
    return formatted("settled: {}", name_of(reason));
}

std::string_view without_guard(std::string_view cell) {
    const std::string_view text = cell.substr(std::min(cell.find_first_not_of('\''), cell.size()));
    const bool is_guarded =
        cell.starts_with('\'') && !text.empty() && (contains("=+-@", text[0]) || is_number(text));
    return cell.substr(is_guarded ? 1 : 0);
}

bool is_adjustment_file(const Table& table) {
    return table.header.find("student") && table.header.find("item") && table.header.find("marks");
}

std::vector<StudentsAdjustments> read_adjustments(std::string_view bytes, const Rubric& rubric,
                                                  std::span<const Submission> submissions,
                                                  Warnings& warnings) {
    const std::optional<Table> table = read_table(bytes, [&](const Table& tried) {
        return is_adjustment_file(tried) || is_marks_table(tried, rubric);
    });
    if (!table) throw InputError(1, "it has no headings; start it with the line student,item,marks,reason");
    AdjustmentReader reader(table->header, rubric, submissions);
    if (!is_adjustment_file(*table)) {
        for (const MarksRow& row : marks_rows(*table, rubric)) reader.read(row);
        return reader.take();
    }
    if (!table->header.find("reason"))
        warnings.push_back(
            {table->header.line, "there is no column headed reason, so students are given none"});
    for (const TableRow& row : table->rows) reader.read(row);
    return reader.take();
}

void adjust(Result& result, const StudentsAdjustments& adjustments) {
    check_copies(result, adjustments);
    std::vector<StudentsAdjustments::Given> given = adjustments.given;
    // A final total comes last, since it replaces all the rest.
    std::ranges::stable_sort(given, {},
                             [](const auto& one) { return one.adjustment.kind == Kind::final_total; });
    for (auto& [adjustment, line] : given) replace_marks(result, adjustment);
    const Hundredths earned = result.total();
    std::int64_t last_raise = 0;
    for (auto& [adjustment, line] : given) {
        if (adjustment.percent) adjustment.marks = share_of(earned, *adjustment.percent);
        if (adjustment.kind == Kind::final_total) adjustment.before = result.total();
        const Hundredths before = result.total();
        result.adjustments.push_back(adjustment);
        if (result.total() > before || adjustment.kind == Kind::final_total) last_raise = line;
    }
    if (result.total() > result.most())
        throw InputError(
            last_raise,
            formatted("this would give {} {} of {}; marks for the item total are added, so to "
                      "replace a total, give the item final",
                      printable(result.student), marks_text(result.total()), marks_text(result.most())));
}

}  // namespace mazewalk
