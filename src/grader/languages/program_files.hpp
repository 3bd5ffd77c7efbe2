#pragma once

#include "grader/intake/plain_entries.hpp"
#include "grader/intake/submission.hpp"
#include "grader/model/source_files.hpp"

namespace mazewalk {

// Finding the one program among a student's files, in any language. These throw Unmarkable.

constexpr std::size_t most_source_bytes = 4 << 20;
constexpr std::size_t most_candidates = 50;

using FileTest = std::function<bool(const HandedIn&)>;

/// `start` is the first bytes of a file.
bool starts_an_executable(std::string_view start);
std::string whole_content(const HandedIn& file, std::size_t most_bytes);
std::string first_paths_of(const Files& files);

Files files_where(const Files& files, const FileTest& test);
/// Keeps only the files that pass, unless none does.
void narrow_to(Files& files, const FileTest& test);
/// Whether it is named a1 or main.
bool is_named_as_a_program(const HandedIn& file);
bool is_named_as_a_test(const HandedIn& file);
bool has_a_later_copy(const HandedIn& file, const Files& files);
/// Of the nearest that are no tests: the one named a1 or else main, or the only one, or the first of several
/// copies.
HandedIn likeliest_program(Files candidates);

/// The paths of the candidates that are no copies of the chosen one.
std::vector<std::string> other_versions(const HandedIn& chosen, const Files& candidates);

std::string safe_name(std::string_view name);

/// A script or an executable with its modules and data: what lies beside it or below, as far as that is of a
/// sensible size. If `root` is given, it is all that lies below that folder, and each file keeps its path.
ProgramFiles with_companions(const HandedIn& chosen, const Files& rivals, const Files& files,
                             std::optional<std::string_view> root = std::nullopt);

// A source file that is handed in alone brings along the headers, classes and modules beside it that it
// names. It never brings a link, a file above its folder, or another C program.

/// The file first. These throw Unmarkable.
Files with_neighbours(const HandedIn& file, const FindNeighbour& find);

/// A folder's files, or a file with its neighbours. None of `others`, which are someone else's, is among
/// those.
Files program_at(const os::Path& path, const std::vector<os::Path>& others = {});

/// Judges by the file's name and its first bytes.
ProgramSign program_sign(const DownloadEntry& file);

}  // namespace mazewalk
