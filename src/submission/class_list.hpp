#pragma once

#include "submission/plain_entries.hpp"

namespace mazewalk {

struct ClassList {
    const Platform* platform = nullptr;   ///< Null if none named the students.
    std::vector<Submission> submissions;  ///< One for each student, in order of name.
};

/// From a folder or an archive, in the given layout or the one that explains it. Throws Error.
ClassList class_list(const os::Path& download, const std::optional<std::string>& layout,
                     const FileSense& sense, std::vector<std::string>& warnings);

}  // namespace mazewalk
