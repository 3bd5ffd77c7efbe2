#pragma once

#include "grader/intake/platform.hpp"

// Where no platform names them, which entries of a download are students?

namespace mazewalk {

enum class ProgramSign : std::uint8_t {
    none,
    part,     ///< Source that needs a program beside it, or tests one.
    perhaps,  ///< A script or a module, or a file in a language of which mazewalk knows nothing.
    usual,    ///< A program under a name that any student would give it, such as a1.c.
    named,    ///< A program under another name, which may be its author's.
};

/// The file at that path from another's folder, if there is one.
using FindNeighbour = std::function<std::optional<HandedIn>(const std::string& path)>;

/// What the parts that build programs and write reports know about a file.
struct FileSense {
    std::function<ProgramSign(const DownloadEntry& file)> program_sign;
    std::function<bool(const DownloadEntry& file)> is_own_report;
    std::function<Files(const HandedIn& file, const FindNeighbour&)> with_neighbours;
};

/// Without the files that mazewalk wrote, and the folders that hold nothing else.
Entries without_own_output(Entries entries, const FileSense& sense);

/// Each folder, archive and source file, but no handout. Those that differ only in their extension are one
/// student's.
HandIns students_by_entry(const Entries& entries, const FileSense& sense);

/// Whether a program is in it, or may be.
bool holds_a_program(const DownloadEntry& entry, const FileSense& sense);

/// `entries` are in order of name, and one has that name.
const DownloadEntry& entry_named(const Entries& entries, const std::string& name);

}  // namespace mazewalk
