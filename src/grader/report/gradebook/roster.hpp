#pragma once

#include <span>

#include "grader/intake/platform.hpp"
#include "support/names.hpp"

namespace mazewalk {

/// Finds students by what a teacher or a platform calls them. A student is an index into the submissions.
class Roster {
public:
    explicit Roster(std::span<const Submission> submissions);

    std::size_t size() const { return submissions_.size(); }

    /// The students with exactly that label or id, or else all who could be meant.
    std::vector<std::size_t> called(std::string_view name_or_id) const;
    std::string_view nearest_label(std::string_view typed) const;
    /// The label, with the id if it lacks it; printable.
    std::vector<std::string> descriptions(const std::vector<std::size_t>& students) const;

    /// Gives each row of the gradebook its student, unless that would be a guess. A group has several rows.
    /// `shares_ids` says that the download and the gradebook number the students alike.
    std::vector<std::optional<std::size_t>> students_of(const Gradebook& book, bool shares_ids) const;

private:
    std::span<const Submission> submissions_;
    std::vector<PersonName> names_;
};

}  // namespace mazewalk
