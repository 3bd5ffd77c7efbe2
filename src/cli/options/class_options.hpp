#pragma once

#include "cli/command.hpp"
#include "grade/settings.hpp"
#include "submission/class_list.hpp"

// Whom `grade` marks.

namespace mazewalk::cli {

std::vector<Option> class_options();

/// The students of --class, and then the operands.
ClassList class_of(const Arguments& arguments, Console& console);

/// The part that --shard names.
std::span<const Submission> shard_of(const std::vector<Submission>& all, const Arguments& arguments);

/// For --list: a line for each student, with the name, the id, the program and what is passed over.
void list_students(std::span<const Submission> submissions, const Recipe& recipe, Sink& out);

}  // namespace mazewalk::cli
