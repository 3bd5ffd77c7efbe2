#pragma once

#include "grade/trial.hpp"

namespace mazewalk {

/// A shell command that builds the program and runs it on the trial's test, and that cannot hang.
std::string command_for(const Trial& trial, Program& program);

}  // namespace mazewalk
