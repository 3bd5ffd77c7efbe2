#pragma once

#include "sandbox/sandbox.hpp"
#include "submission/submission.hpp"
#include "toolchain/source_files.hpp"

// Finding the one program among a student's files, in any language. These throw Unmarkable.

namespace mazewalk {

constexpr std::size_t most_source_bytes = 4 << 20;
constexpr std::size_t most_candidates = 50;

struct ProgramFiles {
    std::string path;                      ///< Of the program, as handed in.
    std::vector<SourceFile> files;         ///< The program, then the headers or modules beside it.
    std::vector<std::string> passed_over;  ///< Other files that could have been the program.

    const std::string& name() const { return files[0].name; }
};

using FileTest = std::function<bool(const HandedIn&)>;

/// From the first bytes of a file.
bool starts_an_executable(std::string_view start);
std::string whole_content(const HandedIn& file, std::size_t most_bytes);
std::string first_paths_of(const Files& files);

Files files_where(const Files& files, const FileTest& test);
/// Keeps only the files that pass, unless none does.
void narrow_to(Files& files, const FileTest& test);
/// As a1 or main.
bool is_named_as_a_program(const HandedIn& file);
bool is_named_as_a_test(const HandedIn& file);
/// Of the nearest that are no tests: the one named a1 or else main, or the only one, or the first of several
/// copies.
HandedIn likeliest_program(Files candidates);

/// The paths of the candidates that are no copies of the chosen one.
std::vector<std::string> other_versions(const HandedIn& chosen, const Files& candidates);

/// With its last slash.
std::string_view folder_of(std::string_view path);
/// The file's name without its extension.
std::string stem_of(std::string_view path);
std::string safe_name(std::string_view name);

/// A script or an executable with its modules and data: what lies beside it or below, as far as that is of a
/// sensible size.
ProgramFiles with_companions(const HandedIn& chosen, const Files& rivals, const Files& files);

/// Writes the files into a new folder of the workspace, and gives the path of the first.
os::Path stage(const sandbox::Workspace& workspace, const std::string& folder,
               const std::vector<SourceFile>& files);

/// A file of the workspace, as a run names it. A program's name is on its stack, so it must be the same on
/// every machine.
std::string from_a_runs_folder(const sandbox::Workspace& workspace, const os::Path& file);

}  // namespace mazewalk
