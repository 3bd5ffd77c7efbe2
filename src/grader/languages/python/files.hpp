#pragma once

#include "grader/languages/program_files.hpp"

namespace mazewalk {

/// The paths at which the modules that this source imports could lie.
std::vector<std::string> python_files_named_in(const HandedIn& file, std::string_view text);

/// The main file first, and then what lies beside it or in its package. Nothing if there is no Python among
/// the files. Throws Unmarkable.
std::optional<ProgramFiles> python_files_among(const Files& files);

}  // namespace mazewalk
