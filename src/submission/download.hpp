#pragma once

#include "submission/submission.hpp"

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

}  // namespace mazewalk
