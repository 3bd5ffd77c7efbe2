#pragma once

#include "sandbox/sandbox.hpp"
#include "toolchain/source_files.hpp"

namespace mazewalk {

/// Writes the files into a new folder of the workspace, and gives the path of the first.
os::Path stage(const sandbox::Workspace& workspace, const std::string& folder,
               const std::vector<SourceFile>& files);

/// A file of the workspace, as a run names it. A program's name is on its stack, so it must be the same on
/// every machine.
std::string from_a_runs_folder(const sandbox::Workspace& workspace, const os::Path& file);

}  // namespace mazewalk
