#pragma once

#include <span>

#include "support/sink.hpp"
#include "toolchain/toolchain.hpp"

namespace mazewalk {

/// For --list: a line for each student, with the name, the id, the program and what is passed over.
void list_students(std::span<const Submission> submissions, const Recipe& recipe, Sink& out);

}  // namespace mazewalk
