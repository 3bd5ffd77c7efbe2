#pragma once

#include "grader/explain/explain.hpp"
#include "grader/repair/locate.hpp"

namespace mazewalk {

// From faults to their lines and fixes: locate -> verify. Nothing here changes a mark.

struct Hinted {
    Explanation explanation;       ///< Its advice now has the lines and the fixes.
    std::set<std::size_t> mended;  ///< The levels that a verified fix mends, whether or not it is shown.
    std::string patch;             ///< Every fix, as a unified diff.
    Remarks remarks;
};

/// Gives each fault its lines and its fix, as far as the exercise's hints go.
Hinted with_hints(Explanation explanation, Examiner& examiner, const MarkedLevels& marked);

/// Builds the edited sources as the course does. There is no objection if they pass every test of these
/// levels at every size, and fresh ones, with no undefined behaviour, and each other test that the
/// program passed.
std::optional<Objection> verify(const SourceFiles& edited, const std::set<std::size_t>& levels,
                                Examiner& examiner, const MarkedLevels& marked,
                                const Explanation& explanation);

}  // namespace mazewalk
