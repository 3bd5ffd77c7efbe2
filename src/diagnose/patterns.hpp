#pragma once

#include "diagnose/mistake.hpp"
#include "diagnose/sample.hpp"

namespace mazewalk {

/// A mistake that students make in too many ways to predict its output, but whose shape is plain.
struct Pattern {
    Mistake mistake;
    bool (*fits)(const Sample&);
    /// Some of the maps that another mistake leaves have this shape too.
    bool needs_every_map = false;
};

/// Those that are mistakes under the task's rules, the most telling first.
std::vector<Pattern> patterns_for(const Task& task);

}  // namespace mazewalk
