#pragma once

#include "exercises/old/trial.hpp"

namespace mazewalk {

/// A shell command that builds the program and runs it on the trial's test, and that cannot hang.
std::string command_for(const Trial& trial, Program& program);

/// One that traces a Buggle class in that world, for so many moves.
std::string command_for_buggle(const Task& task, const World& world, std::int64_t moves, Program& program);

}  // namespace mazewalk
