#pragma once

#include "exercises/buggles/finding.hpp"
#include "exercises/buggles/replay.hpp"

namespace mazewalk::buggle {

/// One call of a student's method that answers a question, such as isWallToRight().
struct HelperCall {
    std::string method;
    std::size_t begin = 0, end = 0;  ///< Its actions.
    std::size_t depth = 0;           ///< How many calls lie outside it.

    /// Where one of its actions is, within the method itself.
    SourcePlace place_of(const Replay& replay, std::size_t action) const;
};

/// Those among the actions from `begin` up to `end` that have returned, inner ones before those that hold
/// them.
std::vector<HelperCall> helper_calls(const Replay& replay, std::size_t begin, std::size_t end,
                                     const SourceFiles& sources);

struct Suspects {
    std::vector<SourcePlace> lines;  ///< At most three, the likeliest first.
    std::string remark;              ///< A sentence about one of the student's methods, if it stands out.
};

/// From the sites of the actions around a finding.
Suspects suspects_for(const Finding& finding, const Replay& replay, const SourceFiles& sources);

}  // namespace mazewalk::buggle
