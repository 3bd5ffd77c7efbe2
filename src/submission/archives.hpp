#pragma once

#include "submission/archive_format.hpp"

// The archives among one student's files.

namespace mazewalk {

/// By its name.
bool is_archive(std::string_view path);

constexpr std::int64_t most_archive_bytes = 256 << 20;
constexpr Allowance students_allowance = {most_file_bytes, most_archive_bytes, 50'000};

Unpacked unpack(const HandedIn& archive, Allowance& allowance);

struct Opened {
    Files files;                      ///< Those that can be read, the outer ones first.
    std::vector<std::string> unread;  ///< As in "tests.zip is damaged"; printable.
};

Opened with_archives_opened(Files files);

}  // namespace mazewalk
