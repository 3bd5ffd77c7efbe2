#pragma once

#include "submission/submission.hpp"

namespace mazewalk {

/// A file or folder of a class download, on disk or in a zip.
struct ClassEntry {
    std::string name;
    /// Set for a folder only. In order of name, without clutter.
    std::function<std::vector<ClassEntry>()> children;
    /// A file itself, or all that is in a folder.
    std::function<Files()> files;
};

/// The top level of a folder or zip. Throws Error.
std::vector<ClassEntry> entries_of_download(const os::Path& download, std::vector<std::string>& warnings);

}  // namespace mazewalk
