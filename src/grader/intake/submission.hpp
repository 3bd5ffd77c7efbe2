#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "support/os/files.hpp"
#include "support/paths.hpp"

namespace mazewalk {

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
    std::string path;  ///< It starts at the submission's top, and has `/` between folders.
    /// Gives at most that many bytes from its start.
    std::function<std::string(std::size_t)> read;
    Remoteness remoteness;
    std::string flaw;  ///< Why it has no content, as in "needs a password"; empty if it has.
};
using Files = std::vector<HandedIn>;

/// A student as the download knows her.
struct Student {
    std::string name;
    std::string id;
    std::string other_id;  ///< An email address or a student number, which a gradebook may have too.

    auto operator<=>(const Student&) const = default;
};

struct Submission {
    /// The name in reports, with the id if there is a namesake.
    std::string label;
    /// Throws Unmarkable.
    std::function<Files()> list_files;
    Student student;
    bool late = false;
    /// Their names in the download, the last first; none if there is one.
    std::vector<std::string> attempts;
};

constexpr std::size_t most_file_bytes = 64 << 20;

/// A file, or everything in a folder.
Files files_at(const os::Path& path);

}  // namespace mazewalk
