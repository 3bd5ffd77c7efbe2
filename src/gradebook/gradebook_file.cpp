#include "gradebook/gradebook_file.hpp"

#include <algorithm>

#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

std::string hundredths_text(std::int64_t hundredths) {
    return formatted("{}", static_cast<double>(hundredths) / 100);
}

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
    return adjustment.item == total_item ? adjustment.marks >= 0 : adjustment.before.has_value();
}

}  // namespace

GradebookFile::GradebookFile(std::string_view bytes, const std::optional<std::string>& column,
                             const ClassList& students, const Exercise& exercise) {
    const Platform* source = nullptr;
    std::optional<Table> table = read_table(bytes, [&](const Table& tried) {
        // Moodle's is known only by its shape, so it must come after the others.
        for (const Platform* platform : std::vector(platforms.rbegin(), platforms.rend()))
            if (std::optional<Gradebook> book =
                    platform->read_gradebook != nullptr ? platform->read_gradebook(tried) : std::nullopt) {
                book_ = std::move(*book);
                source = platform;
                return true;
            }
        return false;
    });
    if (!table)
        throw InputError(
            1,
            "this is no gradebook that mazewalk knows; give Canvas's, Blackboard's or Brightspace's "
            "export, or Moodle's grading worksheet, with its headings as they were");
    table_ = std::move(*table);
    column_ = chosen_column(table_.header, book_.columns, column);
    const Roster roster(students.submissions);
    students_ = roster.students_of(book_, source == students.platform && book_.has_download_ids);
    if (std::ranges::none_of(students_, &std::optional<std::size_t>::has_value))
        throw InputError(
            table_.header.line,
            "no row has the id or the name of a student who handed in; download the gradebook of this "
            "assignment, with the students' names");
    check_sides(roster);
    check_maximum(exercise);
}

void GradebookFile::check_sides(const Roster& roster) {
    std::vector<std::size_t> without_row;
    for (std::size_t i = 0; i < roster.size(); ++i)
        if (std::ranges::count(students_, std::optional(i)) == 0) without_row.push_back(i);
    std::vector<std::string> without_work;
    for (std::size_t i = 0; i < students_.size(); ++i)
        if (const GradeRow& row = book_.rows[i]; !students_[i])
            without_work.push_back(formatted(
                "{} (line {})", printable(trim(row.name).empty() ? join(row.ids, " ") : trim(row.name)),
                table_.rows[row.index].line));
    if (!without_row.empty())
        warnings_.push_back("no row of the gradebook is surely theirs, so enter their marks yourself: " +
                            join(roster.descriptions(without_row), "; "));
    if (!without_work.empty())
        warnings_.push_back("no submission is surely theirs, so their rows stay as they are: " +
                            join(without_work, "; "));
}

void GradebookFile::check_maximum(const Exercise& exercise) {
    Quarters most = 0;
    Quarters bonus = 0;
    for (const Level& level : exercise.levels)
        (level.bonus ? bonus : most) += level.left_out ? 0 : level.marks();
    for (const auto& [name, marks] : exercise.by_hand) most += marks;
    if (column_.most && *column_.most != most * hundredths_in_a_quarter &&
        *column_.most != (most + bonus) * hundredths_in_a_quarter)
        warnings_.push_back(formatted(
            "{} is out of {} in the gradebook, and the exercise out of {}; the totals are not scaled",
            in_quotes(column_.title), hundredths_text(*column_.most), marks_text(most + bonus)));
}

void GradebookFile::fill(std::size_t student, const Result& result) {
    const auto remark = [&](const std::string& text) {
        std::vector<std::string>& names = names_by_remark_[text];
        if (names.empty() || names.back() != printable(result.student))
            names.push_back(printable(result.student));
    };
    for (std::size_t i = 0; i < students_.size(); ++i) {
        if (students_[i] != student) continue;
        const std::size_t row = book_.rows[i].index;
        if (result.is_unseen && std::ranges::none_of(result.adjustments, marks_the_program)) {
            remark(
                "no program of theirs could be read, so their rows stay as they are until you give a level "
                "or the total a mark with --adjust");
            continue;
        }
        if (lowered(table_.rows[row][column_.index]) == "ex") {
            remark("they are excused, so their rows stay as they are");
            continue;
        }
        std::int64_t total = result.total() * hundredths_in_a_quarter;
        if (book_.drops_excess && column_.most && total > *column_.most) {
            total = *column_.most;
            remark(formatted("the platform would drop a mark above the maximum, so theirs is capped at {}",
                             hundredths_text(total)));
        }
        if (!result.problem.empty())
            remark("their programs could not be built, so they get 0 but for any marks that you gave them");
        for (const HandMark& item : result.by_hand)
            if (!item.marks) remark(formatted("their totals have no marks for {} yet", item.name));
        totals_[row] = hundredths_text(total);
    }
}

std::vector<std::string> GradebookFile::remarks() const {
    std::vector<std::string> remarks;
    // A whole class's names would bury the other remarks.
    constexpr std::size_t most_named = 30;
    for (auto [text, names] : names_by_remark_) {
        if (const std::size_t count = names.size(); count > most_named) {
            names.resize(most_named);
            names.push_back(formatted("and {} more", count - most_named));
        }
        remarks.push_back(formatted("{}: {}", text, join(names, "; ")));
    }
    return remarks;
}

}  // namespace mazewalk
