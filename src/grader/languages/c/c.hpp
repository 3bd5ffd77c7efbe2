#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "grader/languages/program_files.hpp"
#include "grader/languages/toolchain.hpp"

namespace mazewalk {

/// What to compile, and how.
struct Compilation {
    bool is_cpp = false;
    std::vector<std::string> flags;  ///< The exercise's.
    Check check = Check::none;
    std::string name;                ///< As in a Variant.
    os::Path folder;                 ///< It holds the sources, which stand side by side.
    std::vector<std::string> units;  ///< The one with main first. Any of the others may be left out.
};

/// Builds each into a folder of its name, up to the first that fails. Throws if the fault is not the
/// student's: no compiler, flags that build nothing, or a full disk.
std::vector<Build> compile_in_sandbox(const sandbox::Workspace& workspace,
                                      const std::vector<Compilation>& compilations);

/// clang's syntax tree, as JSON, for each unit that it can read; nothing if there is no clang.
/// `library_headers` is source that includes those of the system that the units use.
std::optional<std::vector<std::string>> dump_syntax(const sandbox::Workspace& workspace,
                                                    const Compilation& compilation,
                                                    std::string_view library_headers, const os::Path& target);

/// Adds what one of those dumps says about the tree's files. False if it cannot be read.
bool add_clang_dump(SyntaxTree& tree, std::string_view dump);

// What a sanitizer's build prints on standard error beside the sanitizer's own report.
constexpr std::string_view checks_started = "mazewalk: the checks have started";
constexpr std::string_view recursion_seen = "mazewalk: a function has recursed";

/// What to write in place of the habits of Windows compilers that these messages complain of.
std::vector<std::string> advice_on(std::string_view compiler_messages);

/// How a student builds and starts the program, under the names that its files came with. If `resizing`
/// changes the main file, a copy is built, and the student's file stays as it is.
ShellCommands c_shell_commands(const SourceFiles& files, const Compilation& compilation,
                               const Changes& resizing);

/// A C or C++ program, with all its files side by side in one folder and each #include rewritten to match.
struct CFiles {
    ProgramFiles program;
    bool is_cpp = false;
    /// The other files that may have to be compiled with the first, the likeliest first.
    std::vector<std::string> other_units;
};

/// Only the name is looked at.
bool is_c_or_cpp(const HandedIn& file);

/// Nothing if there is no such source among the files.
std::optional<CFiles> c_files_among(const Files& files);

/// Tries a C or C++ program for stray reads and writes, and if it makes none, for unset variables.
Inspection inspect_c(const std::vector<SourceFile>& files, bool is_cpp, const CheckedRun& run,
                     const std::vector<std::string>& inputs, Checks checks);

/// A line each on magic numbers, long functions, long lines and globals in C or C++ source.
std::vector<std::string> c_style_advice(std::string_view source);

}  // namespace mazewalk
