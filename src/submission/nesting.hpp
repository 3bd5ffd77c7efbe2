#pragma once

#include "submission/claims.hpp"

// At which depth of a download are the students?

namespace mazewalk {

/// What is inside the folders or archives that wrap a class, with what lay beside them added to `strays`.
/// Nothing if there are none, or if they only wrap one student's program.
std::optional<Entries> class_within(Entries entries, const LayoutWish& layout, const FileSense& sense,
                                    Names& strays);

/// The students of the largest class that could lie anywhere in the entry.
HandIns students_inside(const DownloadEntry& entry, const FileSense& sense);

}  // namespace mazewalk
