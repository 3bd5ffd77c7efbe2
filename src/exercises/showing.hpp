#pragma once

#include <string>
#include <utility>
#include <vector>

#include "grader/model/trial.hpp"
#include "maze/world/geometry.hpp"

namespace mazewalk {

// What the advice of every exercise shows a fault with.

/// A shell command that writes the input to a file.
std::string command_to_save(const Case& test);
/// It builds the program and runs it on the trial's test, and cannot hang.
std::string command_to_run(const Trial& trial, Program& program);
/// Pictures of maps of that size side by side, as markup. Each is a caption and its shapes.
std::string figures_html(Size size, const std::vector<std::pair<std::string, std::string>>& figures);

}  // namespace mazewalk
