#pragma once

#include <map>
#include <set>

#include "grader/intake/plain_entries.hpp"

namespace mazewalk {

// What each platform makes of one level of a download.

using Names = std::set<std::string>;
/// The value of --layout; nothing if any layout may be meant.
using LayoutWish = std::optional<std::string>;

struct Claim {
    const Platform* platform = nullptr;
    HandIns hand_ins;
};

/// The largest first. Throws Error.
std::vector<Claim> claims_on(const Entries& entries, const LayoutWish& layout, const FileSense& sense);

std::map<Student, Names> entries_by_student(const HandIns& hand_ins);
Names entries_of(const HandIns& hand_ins);
Entries all_but(Entries entries, const HandIns& hand_ins);

// At which depth of a download are the students?

/// What is inside the folders or archives that wrap a class, with what lay beside them added to `strays`.
/// Nothing if there are none, or if they only wrap one student's program.
std::optional<Entries> class_within(Entries entries, const LayoutWish& layout, const FileSense& sense,
                                    Names& strays);

/// The students of the largest class that could lie anywhere in the entry.
HandIns students_inside(const DownloadEntry& entry, const FileSense& sense);

}  // namespace mazewalk
