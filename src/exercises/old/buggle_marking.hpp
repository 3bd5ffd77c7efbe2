#pragma once

#include "exercises/old/marker.hpp"

namespace mazewalk {

/// Marks a Buggle class in those of the plan's worlds that keep the handout's promises. Throws Error if there
/// are none.
void mark_buggle(const Plan& plan, std::uint64_t seed, Program& program, Result& result,
                 const Checkpoint& checkpoint);

}  // namespace mazewalk
