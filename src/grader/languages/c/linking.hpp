#pragma once

#include "grader/languages/c/command_line.hpp"

// What linking needs that is the same for every student.

namespace mazewalk {

/// The command by which clang would link. clang takes longer to start than to compile a student's file, and
/// starts twice if it links as well, so it is asked once and the linker is started without it.
class LinkCommand {
public:
    /// Nothing for another compiler, or where the exercise's flags make a build more than that.
    static std::optional<LinkCommand> of(const sandbox::Workspace& workspace, const os::Path& compiler,
                                         const Compilation& compilation);

    Words linking(const Words& objects, const os::Path& output) const;

private:
    explicit LinkCommand(Words words) : words_(std::move(words)) {}

    Words words_;
};

/// The program that loads and runs a checked build. Nothing if the compiler lacks that sanitizer.
std::optional<os::Path> loader_for(const sandbox::Workspace& workspace, const os::Path& compiler,
                                   const Compilation& compilation);

}  // namespace mazewalk
