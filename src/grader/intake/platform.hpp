#pragma once

#include <span>

#include "grader/intake/submission.hpp"
#include "support/table.hpp"

namespace mazewalk {

/// A file or folder of a class download, on the disk or in an archive.
struct DownloadEntry {
    std::string name;
    bool is_folder = false;
    /// A file itself, or all that is in a folder. Throws Unmarkable.
    std::function<Files()> files;
    /// Set for a folder or an archive. In order of name, without clutter; none if it cannot be read whole.
    std::function<std::vector<DownloadEntry>()> children;

    /// The first bytes of a file; none if it is a folder or cannot be read.
    std::string start(std::size_t count) const;
};
using Entries = std::vector<DownloadEntry>;

/// The top level of a folder or an archive. Throws Error.
Entries entries_of_download(const os::Path& download, std::vector<std::string>& warnings);

// What a learning platform writes: the names in its download, and its gradebook.

struct Attempt {
    std::string name;
    std::optional<std::int64_t> order;  ///< A later one's is greater. Nothing if that cannot be told.

    auto operator<=>(const Attempt&) const = default;
};

/// An entry of a download, as a platform explains it.
struct HandIn {
    std::string entry;  ///< Its name; empty if the platform lists work that is not there.
    Student student;    ///< Nameless if it is the platform's own file.
    /// What the student called the file. For a folder, a folder to put its files in, if any.
    std::string name;
    Attempt attempt;
    bool late = false;
    bool is_receipt = false;     ///< It shows that the student handed in, but is none of their work.
    bool is_superseded = false;  ///< A later file of the same attempt replaces it.
};
using HandIns = std::vector<HandIn>;

struct GradeColumn {
    enum class Takes : std::uint8_t { points, percentages, words };

    std::size_t index = 0;
    std::string title;                 ///< Its heading without the platform's additions.
    std::optional<std::int64_t> most;  ///< In hundredths of a mark.
    Takes takes = Takes::points;
};

struct GradeRow {
    std::size_t index = 0;
    std::vector<std::string> ids;  ///< The first is the one that the platform's download has, if any.
    std::string name;
    std::vector<std::string> groups;  ///< Cells that may name the student's group.
    bool is_locked = false;           ///< The platform would ignore a change.
};

struct Gradebook {
    std::vector<GradeColumn> columns;  ///< The columns that take marks.
    std::vector<GradeRow> rows;        ///< The rows that are students'.
    bool has_download_ids = true;
    bool drops_excess = false;  ///< Whether a mark above the column's most is lost on upload.
};

struct Platform {
    std::string_view name;  ///< --layout knows it by this.
    /// The entries that it explains. Throws Error.
    HandIns (*read_download)(const Entries& entries);
    /// Nothing if the table is not its gradebook. Null if it has none.
    std::optional<Gradebook> (*read_gradebook)(const Table& table);
    /// Whether people's own names for files can pass for the platform's.
    bool is_easily_mimicked = false;
};

extern const Platform blackboard_platform, brightspace_platform, canvas_platform, gradescope_platform,
    moodle_platform;

/// Where two explain the same entries, the earlier is right.
inline constexpr std::array platforms = {&gradescope_platform, &moodle_platform, &blackboard_platform,
                                         &brightspace_platform, &canvas_platform};

}  // namespace mazewalk
