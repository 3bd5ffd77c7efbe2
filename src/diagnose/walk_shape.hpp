#pragma once

#include "diagnose/sample.hpp"

// What the marks on a wrong map look like, whichever rule made them.

namespace mazewalk {

using Places = std::set<Position>;

/// The given map, with the start and the end put back where the right map has them and a mark hides them.
Map with_ends_restored(const Task& task, const Map& right, Map given);

struct Differences {
    Places extra_marks, missing_marks, marked_blocks;
    bool other = false;  ///< More than marks differ, or it is no walk from a start to an end.

    bool only_adds_marks() const { return !other && missing_marks.empty() && marked_blocks.empty(); }
};
Differences differences_in(const Sample& sample);

/// Whether all these cells can be reached from the start over marks and the end, and over blocks if
/// `bridged`.
bool are_joined_to_start(const Sample& sample, const Places& cells, bool bridged = false);

/// The further cells that the output marks, if the rules say stuck and it has their walk and then more steps
/// that hang together.
std::optional<Places> detour_in(const Sample& sample);
/// A detour with nothing else wrong: it leaves the start and the end alone, and counts each cell that it
/// marks.
bool is_sound_detour(const Sample& sample);

}  // namespace mazewalk
