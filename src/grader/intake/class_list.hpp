#pragma once

#include "grader/intake/claims.hpp"
#include "grader/intake/plain_entries.hpp"

namespace mazewalk {

// Telling which way a download is laid out. A wrong guess would give someone a zero.

constexpr std::string_view plain_layout = "entries";

struct ClassReading {
    const Platform* platform = nullptr;  ///< Null if each entry is a student.
    Entries entries;                     ///< Inside any wrapping folders.
    HandIns hand_ins;
};

/// `layout` is a platform's name or `plain_layout`. Without one, throws Error if there are two readings.
/// Whatever is left out of the reading is in `warnings`.
ClassReading read_class(Entries top, const LayoutWish& layout, const FileSense& sense,
                        std::vector<std::string>& warnings);

struct ClassList {
    const Platform* platform = nullptr;   ///< Null if none named the students.
    std::vector<Submission> submissions;  ///< One for each student, in order of name.
};

/// From a folder or an archive, in the given layout or the one that explains it. Throws Error.
ClassList class_list(const os::Path& download, const std::optional<std::string>& layout,
                     const FileSense& sense, std::vector<std::string>& warnings);

}  // namespace mazewalk
