#pragma once

#include "diagnose/behaviour.hpp"
#include "diagnose/sample.hpp"

namespace mazewalk {

/// The step at which the walks part and the rule that applies there; empty if the maps do not tell.
/// `reproduced` has the program's own steps, if a theory gave them.
std::string where_walks_part(const Sample& sample, const std::optional<Prediction>& reproduced);

}  // namespace mazewalk
