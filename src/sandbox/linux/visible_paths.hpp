#pragma once

#include <string>
#include <vector>

#include "os/files.hpp"

namespace mazewalk::sandbox {

/// The parts of the system that a sandbox may read, as far as they exist here.
std::vector<std::string> system_paths();

std::vector<std::string> device_paths();

/// Under bubblewrap this is the sandbox's own, and is emptied after each run.
constexpr const char* private_tmp = "/tmp";

/// Each name under which the system's paths show one of the answers, an installed mazewalk or its examples.
std::vector<std::string> paths_to_hide(std::vector<os::Path> answers);

/// Whether the user that programs run as has the right to run this file, or to pass through this folder.
bool programs_may_execute(const os::Path& path);
/// Whether that user can get all the way into this folder.
bool programs_may_enter(const os::Path& folder);

/// Whether it is the folder, or lies in it.
bool is_within(std::string_view path, std::string_view folder);

}  // namespace mazewalk::sandbox
