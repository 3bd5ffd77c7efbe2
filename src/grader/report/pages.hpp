#pragma once

#include <list>

#include "grader/intake/submission.hpp"
#include "grader/model/result.hpp"

namespace mazewalk {

/// One student's row of marks, which opens into the feedback.
std::string student_row(const Result& result, std::int64_t number, bool open);

/// Before the name.
constexpr std::string_view student_page_title = "Feedback for ";

/// A whole page, with nothing of anyone else's and nothing that is meant for the teacher.
std::string student_page(const Result& result);

/// Whether its feedback has a walk to watch. A page with one needs `players_html` at its end.
bool has_players(const Result& result);
std::string players_html();

/// A folder with a page for each student of one class. It stays as it was until `commit`.
class FeedbackFolder {
public:
    /// Takes the whole class, so that all its shards agree on the pages' names. Throws Error if a page would
    /// replace anything but an earlier one.
    FeedbackFolder(const os::Path& folder, const std::vector<Submission>& submissions);

    void write(std::size_t student, const Result& result);
    /// Puts the new pages in place, and removes those that an earlier run wrote for anyone else.
    void commit();

private:
    std::vector<os::Path> pages_;
    std::vector<os::Path> stale_;
    std::list<os::AtomicFile> written_;
};

}  // namespace mazewalk
