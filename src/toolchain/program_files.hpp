#pragma once

#include "sandbox/sandbox.hpp"
#include "submission/submission.hpp"

// Finding the one program among a student's files, in any language. These throw Unmarkable.

namespace mazewalk {

constexpr std::size_t most_source_bytes = 4 << 20;
constexpr std::size_t most_candidates = 50;

struct SourceFile {
    std::string name;  ///< Safe as a file name and on a command line.
    std::string content;
};

struct ProgramFiles {
    std::string path;               ///< Of the program, as handed in.
    std::vector<SourceFile> files;  ///< The program, then the headers or modules beside it.

    const std::string& name() const { return files[0].name; }
};

using FileTest = std::function<bool(const HandedIn&)>;

/// From the first bytes of a file.
bool starts_an_executable(std::string_view start);
std::string whole(const HandedIn& file, std::size_t most_bytes);
std::string listed(const Files& files);

Files those(const Files& files, const FileTest& test);
/// Keeps only the files that pass, unless none does.
void prefer(Files& files, const FileTest& test);
/// The one named a1, or the only one, or the first of several copies.
HandedIn only_one(Files candidates);

/// The program, with the files in its folder that are its companions, each as `read` gives it.
ProgramFiles program_with_companions(const HandedIn& main, const Files& files, const FileTest& is_companion,
                                     const std::function<std::string(const HandedIn&)>& read);

/// Writes the files into a new folder of the workspace, and gives the path of the first.
os::Path stage(const sandbox::Workspace& workspace, const std::string& folder,
               const std::vector<SourceFile>& files);

}  // namespace mazewalk
