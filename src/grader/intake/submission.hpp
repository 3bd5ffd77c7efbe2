#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "support/os/files.hpp"

namespace mazewalk {

// What the path of a file that was handed in says about it.

/// Names that file managers and editors leave behind.
bool is_clutter(std::string_view path);

std::string_view file_name(std::string_view path);
/// In lower case, with its dot.
std::string extension_of(std::string_view path);
/// `extensions` are words such as ".c".
bool has_extension(std::string_view path, std::string_view extensions);
/// By its name, it is for people or other tools, and no program.
bool is_document(std::string_view path);

/// A browser saves a second `a1.c` as `a1 (1).c`, or as `a1(1).c`.
struct Copy {
    std::string original;
    int number = 0;  ///< 0 for the original.
};
Copy as_a_copy(std::string_view path);

/// With its last slash.
std::string_view folder_of(std::string_view path);
/// The file's name without its extension.
std::string stem_of(std::string_view path);

/// Something that keeps one student from being marked. The rest of the class goes on.
struct Unmarkable : Error {
    /// `remedy` is for whoever runs the grader.
    explicit Unmarkable(const std::string& why, const std::string& remedy = "")
        : Error(remedy.empty() ? why : why + "; " + remedy), cause(why) {}

    std::string cause;
};

/// How far a file lies from where the student's last word would be. Of two programs the nearer wins.
struct Remoteness {
    int attempts_back = 0;
    int archives_deep = 0;

    auto operator<=>(const Remoteness&) const = default;
};

/// A file that a student handed in. It is read only when needed.
struct HandedIn {
    std::string path;  ///< Within the submission, with `/` between folders.
    /// Gives at most that many bytes from its start.
    std::function<std::string(std::size_t)> read;
    Remoteness remoteness;
    std::string flaw;  ///< Why it has no content, as in "needs a password"; empty if it has.
};
using Files = std::vector<HandedIn>;

/// As the download knows them.
struct Student {
    std::string name;
    std::string id;
    std::string other_id;  ///< An email address or a student number, which a gradebook may have too.

    auto operator<=>(const Student&) const = default;
};

struct Submission {
    /// In reports: the name, with the id if there is a namesake.
    std::string label;
    /// Throws Unmarkable.
    std::function<Files()> list_files;
    Student student;
    bool late = false;
    std::vector<std::string> attempts;  ///< As the download names them, the last first; none if there is one.
};

constexpr std::size_t most_file_bytes = 64 << 20;

/// A file, or everything in a folder.
Files files_at(const os::Path& path);

}  // namespace mazewalk
