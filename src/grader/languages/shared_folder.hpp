#pragma once

#include "grader/sandbox/sandbox.hpp"

namespace mazewalk {

/// Fills a folder of a workspace that holds nothing of any student's. False if it has failed.
using MakeShared = std::function<bool(const sandbox::Workspace& clean, const os::Path& folder)>;

/// Gives the workspace files that are the same for every student. Whoever first asks for them under that key
/// makes them for the whole grading. Nothing if that fails, and the next to ask then tries again.
std::optional<os::Path> shared_folder(const sandbox::Workspace& workspace, std::string_view key,
                                      const MakeShared& make);

}  // namespace mazewalk
