#include <algorithm>

#include "grader/intake/platform.hpp"
#include "support/names.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

constexpr std::string_view words_for_no = "no non nein nee nao nej nei ne nie nem nu ei нет ні οχι 否 いいえ";

/// `Name_participant_assignsubmission_plugin`, and then perhaps `_` and a file's name. A group has its own
/// name and number there, or no number.
std::optional<HandIn> moodle_hand_in(const DownloadEntry& entry) {
    constexpr std::string_view mark = "_assignsubmission_";
    const std::size_t at = entry.name.find(mark);
    if (at == std::string::npos || at == 0) return std::nullopt;
    const std::string who = entry.name.substr(0, at);
    const std::string id = who.substr(who.rfind('_') + 1);
    const std::string rest = entry.name.substr(at + mark.size());
    const std::string plugin = rest.substr(0, rest.find('_'));
    std::string name = rest.substr(std::min(plugin.size() + 1, rest.size()));
    if (name.empty() && (plugin != "file" || !entry.is_folder)) name = plugin;
    return HandIn{entry.name,
                  is_number(id) && id != who ? Student{who.substr(0, who.rfind('_')), id} : Student{who},
                  name};
}

HandIns read_moodle_download(const Entries& entries) {
    HandIns hand_ins;
    for (const DownloadEntry& entry : entries)
        if (const std::optional<HandIn> hand_in = moodle_hand_in(entry)) hand_ins.push_back(*hand_in);
    return hand_ins;
}

/// The digits that end `Participant 5501`, which some languages write without the blank.
std::string_view participant_in(std::string_view identifier) {
    const std::size_t last_letter = identifier.find_last_not_of("0123456789");
    return last_letter == std::string_view::npos ? "" : identifier.substr(last_letter + 1);
}

/// In any language, the grade stands just before its maximum, which is the same number in every row.
std::optional<std::size_t> moodle_grade_column(const Table& table) {
    if (const auto english = table.header.find("Grade")) return english;
    for (std::size_t most = table.header.cells.size() - 1; most > 1; --most) {
        const auto fits = [&](const TableRow& row) {
            return hundredths_in(row[most]) && row[most] == table.rows[0][most] &&
                   (row[most - 1].empty() || hundredths_in(row[most - 1]));
        };
        if (std::ranges::all_of(table.rows, fits)) return most - 1;
    }
    return std::nullopt;
}

std::optional<Gradebook> read_moodle_worksheet(const Table& table) {
    const std::size_t identifier = table.header.find("Identifier").value_or(0);
    const auto is_a_participant = [&](const TableRow& row) {
        return !participant_in(row[identifier]).empty();
    };
    if (table.rows.empty() || is_a_participant(table.header)) return std::nullopt;
    const bool is_english = table.header.find("Identifier").has_value();
    if (!is_english && !std::ranges::all_of(table.rows, is_a_participant)) return std::nullopt;
    const std::optional<std::size_t> grade = moodle_grade_column(table);
    if (!grade) return std::nullopt;

    const std::size_t most = table.header.find("Maximum Grade").value_or(*grade + 1);
    if (!is_english && !hundredths_in(table.rows[0][most])) return std::nullopt;
    const std::optional<std::size_t> name = is_english ? table.header.find("Full name") : identifier + 1;
    Gradebook book{
        .columns = {{*grade, std::string(table.header[grade]), hundredths_in(table.rows[0][most])}},
        .drops_excess = true};
    if (table.header.find("Scale")) book.columns[0].takes = GradeColumn::Takes::words;
    const std::optional<std::size_t> can_change =
        is_english ? table.header.find("Grade can be changed") : most + 1;
    for (std::size_t i = 0; i < table.rows.size(); ++i) {
        const TableRow& row = table.rows[i];
        if (!is_a_participant(row)) continue;
        GradeRow& student = book.rows.emplace_back(GradeRow{i, {}, std::string(row[name])});
        student.ids = {std::string(participant_in(row[identifier])),
                       std::string(row[table.header.find("ID number")]),
                       std::string(row[table.header.find("Email address")])};
        student.is_locked = is_word_of(name_key(row[can_change]), words_for_no);
        if (is_english) student.groups.emplace_back(row[table.header.find("Group")]);
        // The group comes after the name and the status, and the marker may follow it.
        for (std::size_t column = std::max(*grade, std::size_t{4}) - 2; !is_english && column < *grade;
             ++column)
            student.groups.emplace_back(row[column]);
    }
    return book;
}

}  // namespace

const Platform moodle_platform = {"moodle", read_moodle_download, read_moodle_worksheet};

}  // namespace mazewalk
