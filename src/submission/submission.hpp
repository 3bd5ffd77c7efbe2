#pragma once

#include <functional>
#include <string>
#include <vector>

#include "os/files.hpp"

namespace mazewalk {

/// Something that keeps one student from being marked. The rest of the class goes on.
struct Unmarkable : Error {
    using Error::Error;
};

/// A file that a student handed in. It is read only when needed.
struct HandedIn {
    std::string path;  ///< Within the submission, with `/` between folders.
    /// Gives at most that many bytes from its start.
    std::function<std::string(std::size_t)> read;
};
using Files = std::vector<HandedIn>;

struct Submission {
    std::string student;
    /// Throws Unmarkable.
    std::function<Files()> list_files;
    std::string id;  ///< From an export, if it has one.
    bool late = false;
};

constexpr std::size_t most_file_bytes = 64 << 20;

/// A file, or everything in a folder.
Files files_at(const os::Path& path);

/// Names that file managers and editors leave behind.
bool is_clutter(std::string_view path);

std::string_view file_name(std::string_view path);
/// In lower case, with its dot.
std::string extension_of(std::string_view path);
/// `extensions` are words such as ".c".
bool has_extension(std::string_view path, std::string_view extensions);

}  // namespace mazewalk
