#include "grader/report/gradebook/gradebook_file.hpp"

#include <algorithm>

#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

GradeColumn chosen_column(const TableRow& header, const std::vector<GradeColumn>& columns,
                          const std::optional<std::string>& wish) {
    std::vector<GradeColumn> found = columns;
    if (wish) {
        const auto named = [&](auto key_of) {
            std::vector<GradeColumn> fitting;
            std::ranges::copy_if(columns, std::back_inserter(fitting), [&](const GradeColumn& column) {
                return key_of(column.title) == key_of(*wish) || key_of(header[column.index]) == key_of(*wish);
            });
            return fitting;
        };
        found = named(trim);
        if (found.empty()) found = named(lowered);
    }
    if (found.size() == 1) return found[0];
    if (columns.empty())
        throw InputError(
            header.line,
            "it has no column for an assignment; make one on the platform, and download it again");
    std::vector<std::string> headings;
    for (const GradeColumn& column : found.empty() ? columns : found)
        headings.push_back(formatted("'{}'", abridged(header[column.index], 200)));
    throw InputError(header.line,
                     formatted("{}; pass --column with one of {}",
                               found.empty() ? formatted("no column for marks is called {}", in_quotes(*wish))
                                             : "the marks could go into several columns",
                               join(headings, ", ")));
}

/// A late penalty, or a mark for the written questions, says nothing of the program.
bool marks_the_program(const Adjustment& adjustment) {
    return adjustment.before || (adjustment.kind == Adjustment::Kind::added_to_total && !adjustment.percent &&
                                 adjustment.marks >= 0);
}

/// Whether it is one of the platforms' ways to say that there is no mark yet.
bool is_unmarked(std::string_view cell) {
    return cell.empty() || cell == "-" || is_word_of(name_key(cell), "needsgrading needsmarking inprogress");
}

std::optional<Table> gradebook_table(std::string_view bytes) {
    return read_table(bytes, [](const Table& tried) { return platform_of(tried) != nullptr; });
}

/// The line of each student's cell, by the row's ids and the heading; 0 for a cell that is empty.
std::map<std::pair<std::string, std::string>, std::int64_t> lines_of_cells(std::string_view bytes) {
    std::map<std::pair<std::string, std::string>, std::int64_t> cells;
    const std::optional<Table> table = gradebook_table(bytes);
    if (!table) return cells;
    const Gradebook book = *platform_of(*table)->read_gradebook(*table);
    for (const GradeRow& student : book.rows) {
        const TableRow& row = table->rows[student.index];
        for (std::size_t i = 0; i < table->header.cells.size(); ++i)
            cells[{id_key(join(student.ids, " ")), std::string(table->header[i])}] =
                is_unmarked(row[i]) ? 0 : row.line;
    }
    return cells;
}

}  // namespace

const Platform* platform_of(const Table& table) {
    // Moodle's is known only by its shape, so it must come after the others.
    for (const Platform* platform : std::vector(platforms.rbegin(), platforms.rend()))
        if (platform->read_gradebook != nullptr && platform->read_gradebook(table)) return platform;
    return nullptr;
}

GradebookFile::GradebookFile(std::string_view bytes, const Filling& filling, const ClassList& students,
                             Maximum maximum)
    : replaces_marks_(filling.replaces_marks) {
    std::optional<Table> table = gradebook_table(bytes);
    if (!table)
        throw InputError(
            1,
            "this is no gradebook that mazewalk knows; give Canvas's, Blackboard's or Brightspace's "
            "export, or Moodle's grading worksheet, with its headings as they were");
    table_ = std::move(*table);
    const Platform* source = platform_of(table_);
    book_ = *source->read_gradebook(table_);
    column_ = chosen_column(table_.header, book_.columns, filling.column);
    const Roster roster(students.submissions);
    students_ = roster.students_of(book_, source == students.platform && book_.has_download_ids);
    if (std::ranges::none_of(students_, &std::optional<std::size_t>::has_value))
        throw InputError(
            table_.header.line,
            "no row has the id or the name of a student who handed in; download the gradebook of this "
            "assignment, with the students' names");
    check_sides(roster);
    settle_scale(filling.scale, maximum);
}

std::string GradebookFile::description_of(const GradeRow& row) const {
    return formatted("{} (line {})", printable(trim(row.name).empty() ? join(row.ids, " ") : trim(row.name)),
                     table_.rows[row.index].line);
}

void GradebookFile::check_sides(const Roster& roster) {
    std::vector<std::size_t> without_row;
    for (std::size_t i = 0; i < roster.size(); ++i)
        if (std::ranges::count(students_, std::optional(i)) == 0) without_row.push_back(i);
    std::vector<std::string> without_work;
    for (std::size_t i = 0; i < students_.size(); ++i)
        if (!students_[i]) without_work.push_back(description_of(book_.rows[i]));
    if (!without_row.empty())
        warnings_.push_back("no row of the gradebook is surely theirs, so enter their marks yourself: " +
                            join(roster.descriptions(without_row), "; "));
    if (!without_work.empty())
        warnings_.push_back("no submission is surely theirs, so their rows stay as they are: " +
                            join(without_work, "; "));
}

void GradebookFile::settle_scale(Scale wish, Maximum maximum) {
    using Takes = GradeColumn::Takes;
    const auto refuse = [&](std::string_view why) {
        throw InputError(table_.header.line, formatted("{} {}", in_quotes(column_.title), why));
    };
    if (column_.takes == Takes::words)
        refuse(
            "takes grades from a scale, and the platform would drop or misread a number; make the "
            "assignment's "
            "grade points there, and download the file again");
    has_percent_signs_ = std::ranges::any_of(book_.rows, [&](const GradeRow& row) {
        return percentage_in(table_.rows[row.index][column_.index]).has_value();
    });
    const bool takes_percentages = has_percent_signs_ || column_.takes == Takes::percentages;
    const bool says_most = column_.most > 0;
    const bool differs =
        column_.most && column_.most != maximum.with_bonus && column_.most != maximum.without_bonus;
    if (takes_percentages) {
        constexpr std::int64_t hundred_percent = 10'000;
        times_ = hundred_percent;
        divided_by_ = says_most && (!differs || wish == Scale::none) ? *column_.most : maximum.with_bonus;
    } else if (wish == Scale::column && !says_most) {
        refuse("does not say what it is out of, so nothing can be scaled to it; pass --scale none");
    } else if (differs && wish == Scale::unsaid) {
        refuse(formatted(
            "is out of {0} in the gradebook, and the exercise is out of {1}; pass --scale column to make "
            "{1} into {0}, or --scale none to enter the totals as they are",
            marks_text(*column_.most), marks_text(maximum.with_bonus)));
    } else if (differs && wish == Scale::column) {
        times_ = *column_.most;
        divided_by_ = maximum.with_bonus;
    } else if (!column_.most && wish == Scale::unsaid) {
        warnings_.push_back(
            formatted("the gradebook does not say what {} is out of; it gets totals out of {}",
                      in_quotes(column_.title), marks_text(maximum.with_bonus)));
    }
    divided_by_ = std::max<std::int64_t>(divided_by_, 1);
}

std::string GradebookFile::reason_to_leave(const GradeRow& row, const Result& result) const {
    const std::string cell = lowered(table_.rows[row.index][column_.index]);
    if (is_word_of(cell, "ex n/a")) return "they are excused, so their rows stay as they are";
    if (row.is_locked)
        return "the platform does not let their grades be changed, so their rows stay as they are";
    if (result.is_unseen() && std::ranges::none_of(result.adjustments, marks_the_program))
        return "no program of theirs could be marked, so their rows stay as they are until you give a level "
               "or "
               "the total a mark with --adjust";
    if (result.is_final()) return "";
    std::vector<std::string> awaited;
    for (const HandMark& item : result.awaited()) awaited.push_back(item.name);
    return formatted("their rows stay as they are, since they have no marks for {} yet",
                     joined_with_and(awaited));
}

void GradebookFile::enter(const GradeRow& row, std::int64_t number) {
    const std::string_view old = table_.rows[row.index][column_.index];
    if (hundredths_in(old) == number || percentage_in(old) == number) return;
    const std::string& text = totals_[row.index] = marks_text(number) + (has_percent_signs_ ? "%" : "");
    if (!is_unmarked(old))
        replaced_[table_.rows[row.index].line] =
            formatted("{} has {}, and would get {}", description_of(row), abridged(old, 40), text);
}

void GradebookFile::fill(std::size_t student, const Result& result) {
    const auto remark = [&](const std::string& text) {
        std::vector<std::string>& names = names_by_remark_[text];
        if (names.empty() || names.back() != printable(result.student))
            names.push_back(printable(result.student));
    };
    for (std::size_t i = 0; i < students_.size(); ++i) {
        if (students_[i] != student) continue;
        if (const std::string reason = reason_to_leave(book_.rows[i], result); !reason.empty()) {
            remark(reason);
            continue;
        }
        std::int64_t number = (result.total() * times_ + divided_by_ / 2) / divided_by_;
        if (book_.drops_excess && column_.most && number > *column_.most) {
            number = *column_.most;
            remark(formatted("the platform would drop a mark above the maximum, so theirs is capped at {}",
                             marks_text(number)));
        }
        if (result.obstacle)
            remark("their programs could not be built, so they get 0 but for any marks that you gave them");
        enter(book_.rows[i], number);
    }
}

std::string GradebookFile::bytes() const {
    if (replaces_marks_ || replaced_.empty()) return with_numbers(table_, column_.index, totals_);
    std::string text = formatted(
        "{} has other marks already; pass --replace-marks to replace them, or keep one with the item final "
        "in --adjust",
        in_quotes(column_.title));
    for (const auto& [line, change] : replaced_) text += "\n  " + change;
    throw InputError(replaced_.begin()->first, text);
}

std::vector<std::string> GradebookFile::remarks() const {
    std::vector<std::string> remarks;
    remarks.reserve(names_by_remark_.size());
    for (const auto& [text, names] : names_by_remark_)
        remarks.push_back(formatted("{}: {}", text, join(names, "; ")));
    return remarks;
}

std::string cell_only_in(std::string_view earlier_bytes, std::string_view later_bytes) {
    const auto later = lines_of_cells(later_bytes);
    for (const auto& [cell, line] : lines_of_cells(earlier_bytes))
        if (line > 0 && later.contains(cell) && later.at(cell) == 0)
            return formatted("the cell under {} in line {}, which this run leaves empty",
                             in_quotes(cell.second), line);
    return "";
}

}  // namespace mazewalk
