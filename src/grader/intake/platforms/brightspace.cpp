#include <algorithm>
#include <map>

#include "grader/intake/platform.hpp"
#include "support/format.hpp"
#include "support/names.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

constexpr std::string_view between_parts = " - ";

/// From 1, by how it starts in English, Dutch, French, Spanish, Portuguese or German; 0 if it is none.
int month_named(std::string_view word) {
    constexpr std::array<std::string_view, 12> starts = {
        "jan ene",  "feb fev",     "mar maa mrt", "apr avr abr", "may mei mai", "jun juin",
        "jul juil", "aug aou ago", "sep set",     "oct okt out", "nov",         "dec dic dez"};
    for (int month = 0; month < std::ssize(starts); ++month)
        for (const std::string_view start : split_words(starts[month]))
            if (word.starts_with(start)) return month + 1;
    return 0;
}

/// `3 March 2026 1100`, `Sep 24, 2024 926 PM` or `2026-03-03 1100`. Nothing if it is no date and time.
std::optional<Attempt> attempt_at(std::string_view date) {
    std::vector<std::int64_t> numbers;
    std::int64_t month = 0;
    std::string half_of_day;
    for (const std::string& word : name_words(date)) {
        if (is_number(word) && word.size() <= 4) numbers.push_back(*parse_integer(word));
        if (month == 0) month = month_named(word);
        if (word == "am" || word == "pm" || word == "a" || word == "p") half_of_day = word.substr(0, 1);
    }
    const auto is_year = [](std::int64_t number) { return number >= 1990 && number < 2200; };
    if (numbers.size() < 3 || std::none_of(numbers.begin(), numbers.begin() + 3, is_year))
        return std::nullopt;
    if (month == 0 && is_year(numbers[0]) && numbers.size() > 3) {
        month = numbers[1];
        numbers.erase(numbers.begin() + 1);
        std::swap(numbers[0], numbers[1]);
    }
    // Now they are the day, the year and the time.
    Attempt attempt{std::string(date)};
    if (month == 0 || !is_year(numbers[1])) return attempt;
    std::int64_t time = numbers.size() > 3 && numbers[2] < 24 ? 100 * numbers[2] + numbers[3] : numbers[2];
    if (!half_of_day.empty()) time = time % 1200 + (half_of_day == "p" ? 1200 : 0);
    attempt.order = ((numbers[1] * 100 + month) * 100 + numbers[0]) * 10'000 + time;
    return attempt;
}

/// Some sites put the student's number before the name.
Student student_called(std::string_view words, std::string_view id) {
    constexpr std::ptrdiff_t least_digits = 4;
    const std::string_view first = words.substr(0, words.find_first_of(" _"));
    const std::size_t name = words.find_first_not_of(" _-", first.size());
    if (std::ranges::count_if(first, is_digit) < least_digits || name == std::string_view::npos)
        return {std::string(words), std::string(id)};
    return {std::string(words.substr(name)), std::string(id),
            std::string(first.substr(0, first.find_last_not_of('-') + 1))};
}

/// `user-assignment - Name - date`, and in a flat download ` - file`. Some versions write `Name- date`. A
/// group's name comes before that of the member who handed in.
std::optional<HandIn> brightspace_hand_in(const DownloadEntry& entry) {
    const std::string& name = entry.name;
    const std::size_t ids_end = name.find(between_parts);
    const std::vector<std::string_view> ids = split_words(std::string_view(name).substr(0, ids_end), "-");
    if (ids_end == std::string::npos || ids.size() != 2 || !std::ranges::all_of(ids, is_number))
        return std::nullopt;
    const std::size_t who = ids_end + between_parts.size();
    constexpr std::string_view dash = "- ";
    for (std::size_t at = name.find(dash, who); at != std::string::npos;) {
        const std::size_t date = at + dash.size();
        const std::size_t next = name.find(dash, date);
        if (const std::optional<Attempt> attempt =
                attempt_at(trim(std::string_view(name).substr(date, next - date))))
            return HandIn{name, student_called(trim(std::string_view(name).substr(who, at - who)), ids[0]),
                          next != std::string::npos ? name.substr(next + dash.size())
                          : entry.is_folder         ? ""
                                                    : name,
                          *attempt};
        at = next;
    }
    return std::nullopt;
}

HandIns read_brightspace_download(const Entries& entries) {
    HandIns hand_ins;
    for (const DownloadEntry& entry : entries)
        if (const std::optional<HandIn> hand_in = brightspace_hand_in(entry)) hand_ins.push_back(*hand_in);
    const auto group_of = [](const Student& student) {
        return Student{student.name.substr(0, student.name.find(between_parts)), student.id};
    };
    std::map<Student, Student> agreed;
    for (const HandIn& hand_in : hand_ins) {
        Student& student = agreed.try_emplace(group_of(hand_in.student), hand_in.student).first->second;
        if (student != hand_in.student) student = group_of(student);
    }
    for (HandIn& hand_in : hand_ins) hand_in.student = agreed.at(group_of(hand_in.student));
    if (!hand_ins.empty() && std::ranges::count(entries, "index.html", &DownloadEntry::name) > 0)
        hand_ins.push_back({"index.html"});
    return hand_ins;
}

/// `Lab 1 Points Grade <Numeric MaxPoints:15>`
std::optional<GradeColumn> brightspace_column(std::string_view heading, std::size_t index) {
    constexpr std::string_view most_mark = "maxpoints:";
    const std::string lower = lowered(heading);
    const std::size_t mark = lower.rfind(" points grade");
    if (mark == std::string::npos) return std::nullopt;
    GradeColumn column{index, std::string(heading.substr(0, mark))};
    if (const std::size_t at = lower.find(most_mark, mark); at != std::string::npos)
        column.most =
            hundredths_in(heading.substr(0, lower.find_first_of(" >", at)).substr(at + most_mark.size()));
    return column;
}

std::optional<Gradebook> read_brightspace_gradebook(const Table& table) {
    const TableRow& header = table.header;
    const auto id = header.find("OrgDefinedId");
    const auto user = header.find("Username");
    // The number in the download is Brightspace's own, and is in no export.
    Gradebook book{.has_download_ids = false};
    for (std::size_t i = 0; i < header.cells.size(); ++i)
        if (const std::optional<GradeColumn> column = brightspace_column(header[i], i))
            book.columns.push_back(*column);
    if ((!id && !user) || book.columns.empty()) return std::nullopt;
    for (std::size_t i = 0; i < table.rows.size(); ++i) {
        const TableRow& row = table.rows[i];
        book.rows.push_back(
            {i,
             {std::string(row[id]), std::string(row[user]), std::string(row[header.find("Email")])},
             formatted("{} {}", row[header.find("First Name")], row[header.find("Last Name")])});
    }
    return book;
}

}  // namespace

const Platform brightspace_platform = {"brightspace", read_brightspace_download, read_brightspace_gradebook};

}  // namespace mazewalk
