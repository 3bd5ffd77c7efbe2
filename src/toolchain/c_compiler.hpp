#pragma once

#include "toolchain/toolchain.hpp"

namespace mazewalk {

/// What to compile, and how.
struct Compilation {
    bool is_cpp = false;
    std::vector<std::string> flags;  ///< The exercise's.
    Check check = Check::none;
    os::Path folder;                 ///< It holds the sources, which stand side by side.
    std::vector<std::string> units;  ///< The one with main first. Any of the others may be left out.
};

/// Builds into the empty folder `target`. Throws if the fault is not the student's: no compiler, flags that
/// build nothing, or a full disk.
Build compile_in_sandbox(const sandbox::Workspace& workspace, const Compilation& compilation,
                         const os::Path& target);

/// clang's syntax tree, as JSON, for each unit that it can read; nothing if there is no clang.
/// `library_headers` is source that includes those of the system that the units use.
std::optional<std::vector<std::string>> dump_syntax(const sandbox::Workspace& workspace,
                                                    const Compilation& compilation,
                                                    std::string_view library_headers, const os::Path& target);

// What a sanitizer's build prints on standard error beside the sanitizer's own report.
constexpr std::string_view checks_started = "mazewalk: the checks have started";
constexpr std::string_view recursion_seen = "mazewalk: a function has recursed";

}  // namespace mazewalk
