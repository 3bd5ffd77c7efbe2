#pragma once

#include <list>

#include "grade/result.hpp"
#include "submission/submission.hpp"

namespace mazewalk {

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
