#pragma once

#include "diagnose/sample.hpp"

namespace mazewalk {

/// For a walker that finds a shortest route, of which any is right: what is wrong with the output's map.
/// Empty if it marks such a route and nothing else.
std::string flaw_in_route(const Sample& sample);

}  // namespace mazewalk
