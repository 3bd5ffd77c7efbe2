#pragma once

#include "submission/claims.hpp"

// Telling which way a download is laid out. A wrong guess would give someone a zero.

namespace mazewalk {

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

}  // namespace mazewalk
