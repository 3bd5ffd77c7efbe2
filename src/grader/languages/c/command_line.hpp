#pragma once

#include "grader/languages/c/c.hpp"

namespace mazewalk {

using Words = std::vector<std::string>;

/// Those to try in turn. Throws Error if there is none.
std::vector<os::Path> compilers_for(const Compilation& compilation);
bool is_a_clang(const os::Path& compiler);

/// A build that looks for undefined behaviour or recursion is a library, which assets/c/checked.c loads.
constexpr bool is_a_library(Check check) {
    return check == Check::strays || check == Check::unset || check == Check::calls;
}

/// Has the compiler read the sources with the exercise's flags and then `more`. It may write in `target`.
sandbox::RunRequest compiler_request(const os::Path& compiler, const Compilation& compilation,
                                     const Words& sources, const Words& more, const os::Path& target);
/// The same with the flags of the compilation's check too. The objects are linked along with the sources.
sandbox::RunRequest build_request(const os::Path& compiler, const Compilation& compilation,
                                  const Words& sources, const Words& objects, const os::Path& output);
/// Links the program that loads a checked build.
sandbox::RunRequest loader_request(const os::Path& compiler, const Compilation& compilation,
                                   const os::Path& object, const os::Path& output);

/// Writes the headers that those flags name into the compilation's folder.
void write_own_headers(const Compilation& compilation);

}  // namespace mazewalk
