#pragma once

#include "cli/command.hpp"
#include "gradebook/gradebook_file.hpp"

// The tables that a teacher gives `grade`. Their errors come before anything is marked.

namespace mazewalk::cli {

std::vector<Option> teachers_file_options();

/// A list for each submission, which is empty without --adjust.
std::vector<std::vector<Adjustment>> adjustments_of(const Arguments& arguments, const ClassList& students,
                                                    const Exercise& exercise, Console& console);

std::optional<GradebookFile> gradebook_of(const Arguments& arguments, const ClassList& students,
                                          const Exercise& exercise, Console& console);

}  // namespace mazewalk::cli
