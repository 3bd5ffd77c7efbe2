#pragma once

#include <string>

#include "maze/walk/walkers.hpp"
#include "maze/world/world.hpp"

namespace mazewalk::testing {

/// A second opinion: the walker's whole report, worked out on a drawing in strings, the plainest way.
std::string naive_report(std::string_view walker, const World& world, const Rules& rules);

}  // namespace mazewalk::testing
