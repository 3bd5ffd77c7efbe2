#pragma once

#include "grade/result.hpp"
#include "submission/submission.hpp"

namespace mazewalk {

/// A folder with a page for each student.
class FeedbackFolder {
public:
    /// Takes the whole class, so that all its shards agree on the pages' names. Throws Error if a page would
    /// replace anything but an earlier one.
    FeedbackFolder(const os::Path& folder, const std::vector<Submission>& submissions);

    void write(std::size_t student, const Result& result) const;

private:
    std::vector<os::Path> pages_;
};

}  // namespace mazewalk
