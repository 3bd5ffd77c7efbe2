#pragma once

#include "exercises/walks/answer/answer.hpp"

namespace mazewalk {

/// A map of a failing test, as SVG.
struct MapFigure {
    std::string caption;
    Size size;
    std::string shapes;
};

/// The expected map, and the actual one with its differences marked; none if they are the same. The maps are
/// in the task's own symbols.
std::vector<MapFigure> map_figures(const Task& task, const World& world, const Map& expected,
                                   const Map& actual);

}  // namespace mazewalk
