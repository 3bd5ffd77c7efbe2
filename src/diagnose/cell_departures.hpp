#pragma once

#include "diagnose/mistake.hpp"
#include "diagnose/sample.hpp"

namespace mazewalk {

constexpr std::string_view no_walk_kind = "the map shows no walk";

/// One for each kind of wrong cell, in the order in which a program comes to them: what it reads, the walk,
/// and the rest. Only the first is sure to be where it departs. Failing any, the first wrong row or line.
std::vector<Departure> cell_departures(const Sample& sample);

}  // namespace mazewalk
