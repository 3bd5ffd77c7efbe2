#include "grader/intake/submission.hpp"

#include <algorithm>

#include "support/format.hpp"
#include "support/os/files.hpp"

namespace mazewalk {
namespace {

namespace fs = std::filesystem;

HandedIn file_on_disk(const os::Path& path, std::string name) {
    return {std::move(name), [path](std::size_t most) {
                try {
                    return most < fs::file_size(path) ? os::file_start(path, most)
                                                      : os::read_file(path, most);
                } catch (const std::runtime_error& error) {
                    throw Unmarkable(error.what());
                }
            }};
}

Files files_in_folder(const os::Path& folder) {
    constexpr std::size_t most_files = 20'000;
    Files files;
    for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
        const std::string name = entry->path().lexically_relative(folder).generic_string();
        if (is_clutter(name)) entry.disable_recursion_pending();
        // A link could lead to the teacher's solution or another student's.
        else if (fs::is_regular_file(entry->symlink_status()))
            files.push_back(file_on_disk(entry->path(), name));
        if (files.size() > most_files)
            throw Unmarkable(formatted("the folder holds more than {} files", most_files));
    }
    std::ranges::sort(files, {}, &HandedIn::path);
    return files;
}

}  // namespace

Files files_at(const os::Path& path) {
    try {
        return fs::is_directory(path) ? files_in_folder(path) : Files{file_on_disk(path, path.filename())};
    } catch (const fs::filesystem_error& error) {
        throw Unmarkable("the folder cannot be read: " + error.code().message());
    }
}

}  // namespace mazewalk
