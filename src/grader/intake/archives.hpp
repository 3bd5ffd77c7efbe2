#pragma once

#include "grader/intake/submission.hpp"

namespace mazewalk {

// Zip, 7z, RAR and tar, through libarchive. No name in an archive ever becomes a path on the disk.

/// What may still be unpacked. Unpacking uses it up.
struct Allowance {
    std::int64_t file_bytes = 0;  ///< No one file may be larger.
    std::int64_t bytes = 0;
    std::int64_t entries = 0;
};

struct Unpacked {
    Files files;       ///< In order of path, without clutter. A folder's path ends in its slash.
    std::string flaw;  ///< Why it was not read to its end; empty if it was.
};

/// The content goes into a temporary file, since such an archive can only be read from start to end.
Unpacked unpack_file(const os::Path& archive, Allowance& allowance);
Unpacked unpack_bytes(std::string_view archive, Allowance& allowance);

/// Whether a name in an archive leads out of it.
bool escapes_archive(std::string_view path);

struct ZippedFile {
    std::string path;
    std::string content;
    bool executable = false;
};

/// The same files always give the same bytes.
std::string zip_of(const std::vector<ZippedFile>& files);

// The archives among one student's files.

/// Only the name is looked at.
bool is_archive(std::string_view path);

constexpr std::int64_t most_archive_bytes = 256 << 20;
constexpr Allowance students_allowance = {most_file_bytes, most_archive_bytes, 50'000};

Unpacked unpack(const HandedIn& archive, Allowance& allowance);

struct Opened {
    Files files;                      ///< The files that can be read, the outer ones first.
    std::vector<std::string> unread;  ///< As in "tests.zip is damaged"; printable.
};

Opened with_archives_opened(Files files);

}  // namespace mazewalk
