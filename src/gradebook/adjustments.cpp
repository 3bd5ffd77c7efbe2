#include "gradebook/adjustments.hpp"

#include <algorithm>

#include "gradebook/roster.hpp"
#include "support/format.hpp"
#include "support/table.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

struct Item {
    std::string name;
    Quarters most = 0;
};

/// The total comes last.
std::vector<Item> items_of(const Exercise& exercise) {
    std::vector<Item> items;
    for (const auto& [name, most] : exercise.by_hand) items.push_back({name, most});
    for (const Level& level : exercise.levels)
        if (!level.left_out) items.push_back({std::string(level.name), level.marks()});
    Item total{std::string(total_item)};
    for (const Item& item : items) total.most += item.most;
    items.push_back(total);
    return items;
}

class AdjustmentReader {
public:
    AdjustmentReader(const TableRow& header, const Exercise& exercise,
                     std::span<const Submission> submissions)
        : header_(header),
          items_(items_of(exercise)),
          roster_(submissions),
          adjustments_(submissions.size()) {}

    void read(const TableRow& row, Warnings& warnings) {
        const auto cell = [&](std::string_view heading) { return row[header_.find(heading)]; };
        check_width(row);
        const std::size_t student = student_of(row, cell("student"));
        const Item& item = item_of(row, cell("item"));
        if (cell("marks").empty()) {
            if (!cell("reason").empty())
                warnings.push_back({row.line, "it has no marks yet, and is passed over"});
            return;
        }
        const auto [earlier, is_new] = lines_.try_emplace({student, item.name}, row.line);
        if (!is_new && item.name != total_item)
            throw InputError(row.line, formatted("line {} has already given {} to {}; keep one of the two",
                                                 earlier->second, item.name, in_quotes(cell("student"))));
        adjustments_[student].push_back(
            {item.name, marks_of(row, cell("marks"), item), std::string(cell("reason"))});
    }

    std::vector<std::vector<Adjustment>> take() { return std::move(adjustments_); }

private:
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

    std::size_t student_of(const TableRow& row, std::string_view typed) const {
        if (typed.empty())
            throw InputError(row.line, "it names no student; give a name or an id in each row");
        const std::vector<std::size_t> found = roster_.called(typed);
        if (found.size() == 1) return found[0];
        if (found.empty())
            throw InputError(
                row.line,
                formatted("no student is called {}, or has that id; did you mean {}? --list shows them all",
                          in_quotes(typed), in_quotes(roster_.nearest_label(typed))));
        throw InputError(row.line, formatted("{} could be {}; give the id, or the name as --list shows it",
                                             in_quotes(typed), join(roster_.descriptions(found), " or ")));
    }

    const Item& item_of(const TableRow& row, std::string_view typed) const {
        if (const auto same = std::ranges::find(items_, typed, &Item::name); same != items_.end())
            return *same;
        const auto is_meant = [&](const Item& item) { return name_key(item.name) == name_key(typed); };
        if (std::ranges::count_if(items_, is_meant) == 1) return *std::ranges::find_if(items_, is_meant);
        std::vector<std::string> names(items_.size());
        std::ranges::transform(items_, names.begin(), &Item::name);
        throw InputError(
            row.line,
            formatted("there is no item {}; give one of {}, or add it to [by_hand] in an exercise file",
                      in_quotes(typed), join(names, ", ")));
    }

    static Quarters marks_of(const TableRow& row, std::string_view typed, const Item& item) {
        const std::optional<std::int64_t> hundredths = hundredths_in(typed);
        if (!hundredths || *hundredths % hundredths_in_a_quarter != 0)
            throw InputError(row.line,
                             formatted("the marks are {}; give a number in steps of a quarter, such as 1.75",
                                       in_quotes(typed)));
        const std::int64_t quarters = *hundredths / hundredths_in_a_quarter;
        const bool is_total = item.name == total_item;
        if (quarters > item.most || quarters < (is_total ? -item.most : 0))
            throw InputError(
                row.line,
                formatted("the marks are {0}, and {1} is out of {2}; give from {3} to {2}", in_quotes(typed),
                          item.name, marks_text(item.most), is_total ? '-' + marks_text(item.most) : "0"));
        return static_cast<Quarters>(quarters);
    }

    const TableRow& header_;
    std::vector<Item> items_;
    Roster roster_;
    std::vector<std::vector<Adjustment>> adjustments_;
    std::map<std::pair<std::size_t, std::string>, std::int64_t> lines_;
};

}  // namespace

std::vector<std::vector<Adjustment>> read_adjustments(std::string_view bytes, const Exercise& exercise,
                                                      std::span<const Submission> submissions,
                                                      Warnings& warnings) {
    const std::optional<Table> table = read_table(bytes, [](const Table& tried) {
        return tried.header.find("student") && tried.header.find("item") && tried.header.find("marks");
    });
    if (!table) throw InputError(1, "it has no headings; start it with the line student,item,marks,reason");
    if (!table->header.find("reason"))
        warnings.push_back(
            {table->header.line, "there is no column headed reason, so students are given none"});
    AdjustmentReader reader(table->header, exercise, submissions);
    for (const TableRow& row : table->rows) reader.read(row, warnings);
    return reader.take();
}

void adjust(Result& result, const std::vector<Adjustment>& adjustments) {
    result.adjustments = adjustments;
    for (Adjustment& adjustment : result.adjustments) {
        for (HandMark& item : result.by_hand)
            if (item.name == adjustment.item) item.marks = adjustment.marks;
        for (LevelResult& level : result.levels) {
            if (level.name != adjustment.item) continue;
            adjustment.before = std::exchange(level.marks, adjustment.marks);
            level.state = LevelState::tested;
        }
    }
}

}  // namespace mazewalk
