#pragma once

#include "toolchain/c_compiler.hpp"

namespace mazewalk {

/// How a student builds and starts the program, under the names that its files came with. If `resizing`
/// changes the main file, a copy is built, and the student's file stays as it is.
ShellCommands c_shell_commands(const SourceFiles& files, const Compilation& compilation,
                               const Changes& resizing);

}  // namespace mazewalk
