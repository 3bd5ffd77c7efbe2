#pragma once

#include "exercises/old/settings.hpp"

namespace mazewalk {

/// A zip for Gradescope that marks with these settings. It carries this very executable, which needs no
/// library of the container's, and the teacher's exercise, suite and reference.
std::string autograder_zip(const Settings& settings, const std::optional<std::string>& run_command,
                           std::vector<std::string>& warnings);

/// Whether the file is some autograder's zip, or is only named like one.
bool could_be_a_package(const os::Path& file);

}  // namespace mazewalk
