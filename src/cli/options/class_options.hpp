#pragma once

#include "cli/command.hpp"
#include "submission/class_list.hpp"

// Whom `grade` marks.

namespace mazewalk::cli {

std::vector<Option> class_options();

/// The students of --class, and then the operands.
ClassList class_of(const Arguments& arguments, Console& console);

/// The part that --shard names.
std::span<const Submission> shard_of(const std::vector<Submission>& all, const Arguments& arguments);

}  // namespace mazewalk::cli
