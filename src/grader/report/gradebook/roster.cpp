#include "grader/report/gradebook/roster.hpp"

#include <algorithm>

#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

using Indexes = std::vector<std::size_t>;

template <typename Test>
Indexes indexes_where(std::size_t count, Test test) {
    Indexes found;
    for (std::size_t i = 0; i < count; ++i)
        if (test(i)) found.push_back(i);
    return found;
}

/// Whether two names are those of different people.
bool names_clash(std::string_view one, std::string_view other) {
    const std::vector<std::string> words = name_words(one);
    const std::vector<std::string> others = name_words(other);
    return !words.empty() && !others.empty() && std::ranges::find_first_of(words, others) == words.end() &&
           !PersonName(one).could_be(PersonName(other));
}

/// A gradebook's rows, to look students up in.
class RowIndex {
public:
    RowIndex(const Gradebook& book, bool shares_ids) : book_(book), shares_ids_(shares_ids) {
        for (std::size_t i = 0; i < book.rows.size(); ++i) {
            const GradeRow& row = book.rows[i];
            names.emplace_back(row.name);
            by_download_id_[id_key(row.ids[0])].push_back(i);
            for (const std::string& id : row.ids) add_once(by_any_id_[id_key(id)], i);
            for (const std::string& group : row.groups) add_once(by_group_[name_key(group)], i);
        }
    }

    std::vector<PersonName> names;

    /// Where the ids are each system's own, they may agree by chance, so the names must not disagree.
    Indexes with_id_of(const Student& student, bool needs_name) const {
        if (Indexes rows = at(by_any_id_, id_key(student.other_id)); rows.size() == 1) return rows;
        Indexes rows = at(shares_ids_ ? by_download_id_ : by_any_id_, id_key(student.id));
        if (needs_name)
            std::erase_if(rows,
                          [&](std::size_t row) { return names_clash(student.name, book_.rows[row].name); });
        // A folder may be named by an id.
        if (student.id.empty()) rows = at(by_any_id_, id_key(student.name));
        return rows.size() == 1 ? rows : Indexes();
    }

    /// A group's number may also be some student's.
    Indexes of_group(const Student& group) const {
        const Indexes own = at(by_download_id_, id_key(group.id));
        const bool is_a_person = own.size() == 1 && names[own[0]].could_be(PersonName(group.name));
        return shares_ids_ && !is_a_person ? at(by_group_, name_key(group.name)) : Indexes();
    }

private:
    using Index = std::map<std::string, Indexes>;

    static void add_once(Indexes& rows, std::size_t row) {
        if (rows.empty() || rows.back() != row) rows.push_back(row);
    }
    static Indexes at(const Index& index, const std::string& key) {
        return !key.empty() && index.contains(key) ? index.at(key) : Indexes();
    }

    const Gradebook& book_;
    bool shares_ids_;
    Index by_download_id_, by_any_id_, by_group_;
};

}  // namespace

Roster::Roster(std::span<const Submission> submissions) : submissions_(submissions) {
    for (const Submission& submission : submissions) names_.emplace_back(submission.student.name);
}

Indexes Roster::called(std::string_view name_or_id) const {
    if (name_or_id.empty()) return {};
    const Indexes exact = indexes_where(submissions_.size(), [&](std::size_t i) {
        return submissions_[i].label == name_or_id || submissions_[i].student.id == name_or_id;
    });
    const PersonName name(name_or_id);
    const std::string key = id_key(name_or_id);
    return !exact.empty() ? exact : indexes_where(submissions_.size(), [&](std::size_t i) {
        const auto& [own_name, id, other_id] = submissions_[i].student;
        return names_[i].could_be(name) || id_key(submissions_[i].label) == key ||
               (!key.empty() && (id_key(id) == key || id_key(other_id) == key));
    });
}

std::string_view Roster::nearest_label(std::string_view typed) const {
    std::vector<std::string_view> labels;
    for (const Submission& submission : submissions_) labels.emplace_back(submission.label);
    return nearest(typed.substr(0, 100), labels);
}

std::vector<std::string> Roster::descriptions(const Indexes& students) const {
    std::vector<std::string> texts;
    for (const std::size_t i : students) {
        const auto& [name, id, other_id] = submissions_[i].student;
        texts.push_back(printable(id.empty() || id == name ? name : formatted("{} ({})", name, id)));
    }
    return texts;
}

std::vector<std::optional<std::size_t>> Roster::students_of(const Gradebook& book, bool shares_ids) const {
    const RowIndex index(book, shares_ids);
    const bool has_groups = std::ranges::any_of(submissions_, [&](const Submission& submission) {
        return !index.of_group(submission.student).empty();
    });
    std::vector<Indexes> claimants(book.rows.size());
    Indexes without_row;
    for (std::size_t i = 0; i < submissions_.size(); ++i) {
        const Student& student = submissions_[i].student;
        Indexes rows = index.of_group(student);
        if (rows.empty()) rows = index.with_id_of(student, !shares_ids || has_groups);
        for (const std::size_t row : rows) claimants[row].push_back(i);
        // With shared ids, a row of the same name and another id is someone else's.
        if (rows.empty() && (!shares_ids || student.id.empty())) without_row.push_back(i);
    }
    // A namesake whose id has found her row leaves the other row to the other.
    const std::vector<Indexes> by_id = claimants;
    for (const std::size_t i : without_row) {
        const Indexes rows = indexes_where(book.rows.size(), [&](std::size_t row) {
            return by_id[row].empty() && index.names[row].could_be(names_[i]);
        });
        if (rows.size() == 1) claimants[rows[0]].push_back(i);
    }
    std::vector<std::optional<std::size_t>> students(book.rows.size());
    for (std::size_t row = 0; row < students.size(); ++row)
        if (claimants[row].size() == 1) students[row] = claimants[row][0];
    return students;
}

}  // namespace mazewalk
