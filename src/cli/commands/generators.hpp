#pragma once

#include "cli/command.hpp"

namespace mazewalk::cli {

// The kinds of `generate` that write files.

void generate_autograder(const Arguments& arguments, Console& console);
void generate_suite(const Arguments& arguments, Console& console);

}  // namespace mazewalk::cli
