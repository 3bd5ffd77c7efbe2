#pragma once

#include "locate/experiments.hpp"

namespace mazewalk {

/// Single edits that better nearly all of `failing` and worsen hardly any probe, the best first. They are no
/// fix, but they point at a line.
std::vector<std::size_t> reliefs(const Probes& failing, const Probes& others, const EditSet& accepted,
                                 const Experiments& experiments);

}  // namespace mazewalk
