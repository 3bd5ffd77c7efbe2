#pragma once

#include "grade/result.hpp"

namespace mazewalk {

/// What is taken from a level besides its wrong parts.
struct Charges {
    std::string faulty_sizes;  ///< As in "N = 12"; empty if there is no size fault.
    Quarters layout = 0;
};

/// Works out a level's marks from its situations, and says in its summary how they came about.
void award_marks(LevelResult& level, const Charges& charges);

}  // namespace mazewalk
