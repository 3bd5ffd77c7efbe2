#pragma once

#include <string>
#include <vector>

namespace mazewalk::sandbox {

/// Lets this process and its children read only the system and `workspace`, and write only in `scratch`.
/// False where the kernel has no Landlock.
bool restrict_files(const std::string& workspace, const std::string& scratch,
                    const std::vector<std::string>& hidden);

}  // namespace mazewalk::sandbox
