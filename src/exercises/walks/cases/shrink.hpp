#pragma once

#include <functional>

#include "maze/world/world.hpp"

namespace mazewalk {

/// Takes away blocks, thin walls and spare bagels for as long as `still_fails` holds, until none can go.
World shrink(World world, const std::function<bool(const World&)>& still_fails);

/// How much there is to look at; the simplest failing test is the one to show.
std::int64_t clutter_in(const World& world);

}  // namespace mazewalk
