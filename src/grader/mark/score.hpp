#pragma once

#include "grader/model/result.hpp"

namespace mazewalk {

/// What is taken from a level besides its wrong parts.
struct Charges {
    std::string faulty_sizes;  ///< As in "N = 12"; empty if there is no size fault.
    Hundredths layout = 0;
    bool size_has_no_name = false;  ///< So it counts as failing at those sizes, untested.
};

Hundredths most_with_a_size_fault(const LevelResult& level);

/// Works out a level's marks from its situations, and says in its summary how they came about.
void award_marks(LevelResult& level, const Charges& charges);

}  // namespace mazewalk
