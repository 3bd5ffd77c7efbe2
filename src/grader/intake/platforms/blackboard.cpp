#include <algorithm>
#include <map>
#include <set>

#include "grader/intake/platform.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

/// `Title_user_attempt_TIME_file`, or `Title_user_attempt_TIME.txt` for the receipt.
struct BlackboardName {
    const DownloadEntry* entry;
    std::string title_and_user;  ///< Both may hold underscores.
    std::string word;            ///< "attempt", in the course's language.
    std::string time;
    std::string rest;

    bool is_receipt() const { return rest == ".txt"; }
};

std::optional<BlackboardName> blackboard_name(const DownloadEntry& entry) {
    constexpr std::string_view time_shape = "_0000-00-00-00-00-00";
    std::string shape = entry.name;
    std::ranges::replace_if(shape, is_digit, '0');
    const std::size_t time = shape.find(time_shape);
    const std::size_t word = time == std::string::npos || time == 0 ? time : shape.rfind('_', time - 1);
    if (word == std::string::npos || word == 0) return std::nullopt;
    BlackboardName name{&entry, entry.name.substr(0, word), entry.name.substr(word + 1, time - word - 1),
                        entry.name.substr(time + 1, time_shape.size() - 1),
                        entry.name.substr(time + time_shape.size())};
    return name.is_receipt() || name.rest.starts_with('_') || name.rest.empty() ? std::optional(name)
                                                                                : std::nullopt;
}

/// Reads the receipt's first line, `Name: Ada Lovelace (alovelace)`.
std::optional<Student> student_on_receipt(const BlackboardName& receipt) {
    const std::string text = receipt.entry->start(1000);
    const std::string_view line = trim(std::string_view(text).substr(0, text.find('\n')));
    const std::size_t colon = line.find(':');
    const std::size_t opening = line.rfind('(');
    if (opening == std::string_view::npos || colon >= opening || !line.ends_with(')')) return std::nullopt;
    const std::string user(line.substr(opening + 1, line.size() - opening - 2));
    const std::string name(trim(line.substr(colon + 1, opening - colon - 1)));
    if (!lowered(receipt.title_and_user).ends_with('_' + lowered(user))) return std::nullopt;
    return Student{name.empty() ? user : name, user};
}

/// The assignment's title, with its last underscore. Without a receipt, it is what all the names start with.
std::string title_of(const std::vector<BlackboardName>& names, const std::map<std::string, Student>& known) {
    if (!known.empty()) {
        const auto& [title_and_user, student] = *known.begin();
        return title_and_user.substr(0, title_and_user.size() - student.id.size());
    }
    std::string common = names[0].title_and_user;
    for (const BlackboardName& name : names)
        common.erase(std::ranges::mismatch(common, name.title_and_user).in1, common.end());
    return common.substr(0, common.rfind('_') + 1);
}

HandIns read_blackboard_download(const Entries& entries) {
    std::vector<BlackboardName> names;
    std::map<std::string, Student> known;
    std::set<std::string> words = {"attempt"};
    for (const DownloadEntry& entry : entries) {
        const std::optional<BlackboardName> name = blackboard_name(entry);
        if (name) names.push_back(*name);
        if (const auto student = name && name->is_receipt() ? student_on_receipt(*name) : std::nullopt) {
            known.emplace(name->title_and_user, *student);
            words.insert(name->word);
        }
    }
    std::erase_if(names, [&](const BlackboardName& name) { return !words.contains(name.word); });
    if (names.empty()) return {};

    const std::string title = title_of(names, known);
    HandIns hand_ins;
    for (const BlackboardName& name : names) {
        const std::string& who = name.title_and_user;
        const std::string user = who.starts_with(title) && who != title ? who.substr(title.size()) : who;
        hand_ins.push_back({.entry = name.entry->name,
                            .student = known.contains(who) ? known.at(who) : Student{user, user},
                            .name = name.rest.empty() ? "" : name.rest.substr(1),
                            .attempt = {name.time, parse_integer(replace_all(name.time, "-", ""))},
                            .is_receipt = name.is_receipt()});
    }
    return hand_ins;
}

/// Tells what a column takes from how it is shown. In English, any other word is the name of a scheme, such
/// as Letter.
GradeColumn::Takes takes_by(std::string_view display, bool is_english) {
    const auto starts_it = [&](std::string_view start) { return starts_with_any_case(display, start); };
    if (std::ranges::any_of(split_words("percent porcent pourcent procent prozent prosent"), starts_it))
        return GradeColumn::Takes::percentages;
    return is_english && !starts_it("score") && !starts_it("point") ? GradeColumn::Takes::words
                                                                    : GradeColumn::Takes::points;
}

/// `Lab 1 [Total Pts: 15 Score] |664617`. A column that Blackboard works out says `up to 15`.
std::optional<GradeColumn> blackboard_column(std::string_view heading, std::size_t index) {
    const std::size_t bar = heading.rfind('|');
    const std::size_t opening = heading.rfind('[', bar);
    if (bar == std::string_view::npos || !is_number(trim(heading.substr(bar + 1)))) return std::nullopt;
    GradeColumn column{index, std::string(trim(heading.substr(0, std::min(opening, bar))))};
    if (opening == std::string_view::npos) return column;
    const std::vector<std::string_view> words =
        split_words(heading.substr(heading.rfind(':', bar) + 1), " ]");
    column.most = hundredths_in(words.at(0));
    if (words.size() > 2) column.takes = takes_by(words[1], contains(heading, "[Total Pts"));
    return column.most ? std::optional(column) : std::nullopt;
}

std::optional<Gradebook> read_blackboard_gradebook(const Table& table) {
    const TableRow& header = table.header;
    Gradebook book;
    for (std::size_t i = 0; i < header.cells.size(); ++i)
        if (const std::optional<GradeColumn> column = blackboard_column(header[i], i))
            book.columns.push_back(*column);
    // In another language, the first three are still the last name, the first name and the user name.
    const bool is_english = header.find("Username").has_value();
    if (book.columns.empty() || (!is_english && book.columns[0].index < 3)) return std::nullopt;
    const auto column = [&](std::string_view heading, std::size_t place) {
        return is_english ? header.find(heading) : place;
    };
    for (std::size_t i = 0; i < table.rows.size(); ++i) {
        const TableRow& row = table.rows[i];
        book.rows.push_back(
            {i,
             {std::string(row[column("Username", 2)]), std::string(row[header.find("Student ID")])},
             formatted("{} {}", row[column("First Name", 1)], row[column("Last Name", 0)])});
    }
    return book;
}

}  // namespace

const Platform blackboard_platform = {"blackboard", read_blackboard_download, read_blackboard_gradebook};

}  // namespace mazewalk
