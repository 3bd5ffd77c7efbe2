#pragma once

#include <map>
#include <set>

#include "submission/plain_entries.hpp"

// What each platform makes of one level of a download.

namespace mazewalk {

using Names = std::set<std::string>;
/// As --layout gives it; nothing if any may be meant.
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

}  // namespace mazewalk
