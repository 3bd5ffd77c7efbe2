#include "submission/class_entries.hpp"

#include <algorithm>
#include <map>

#include "submission/archives.hpp"
#include "support/format.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

namespace fs = std::filesystem;
using ZipEntries = std::vector<const ZipEntry*>;

std::vector<ClassEntry> entries_on_disk(const os::Path& folder) {
    std::vector<ClassEntry> entries;
    for (const fs::directory_entry& found : fs::directory_iterator(folder)) {
        const os::Path& path = found.path();
        if (is_clutter(path.filename().string())) continue;
        ClassEntry& entry =
            entries.emplace_back(ClassEntry{path.filename(), {}, [path] { return files_at(path); }});
        // Unpacking a student's archive by hand can leave a link to someone else's work.
        if (found.is_symlink())
            entry.files = []() -> Files { throw Unmarkable("it is a link; put the files themselves here"); };
        else if (found.is_directory())
            entry.children = [path] { return entries_on_disk(path); };
    }
    std::ranges::sort(entries, {}, &ClassEntry::name);
    return entries;
}

/// `inside` all start with the same `prefix_size` characters.
std::vector<ClassEntry> entries_in_zip(const std::shared_ptr<ZipReader>& zip, const ZipEntries& inside,
                                       std::size_t prefix_size, std::vector<std::string>& warnings) {
    std::map<std::string, ZipEntries> by_first_part;  // A folder's key ends in its slash.
    for (const ZipEntry* entry : inside) {
        const std::string rest = entry->path.substr(prefix_size);
        const std::string first = rest.substr(0, std::min(rest.find('/'), rest.size()) + 1);
        if (escapes_archive(first))
            warnings.push_back(
                formatted("{} leads outside the archive and is no student's; it is passed over",
                          abridged(entry->path, 100)));
        else if (!first.empty() && !is_clutter(first))
            by_first_part[first].push_back(entry);
    }
    std::vector<ClassEntry> entries;
    for (const auto& group : by_first_part) {
        const bool is_folder = group.first.ends_with('/');
        const std::size_t inner_size = prefix_size + (is_folder ? group.first.size() : 0);
        const auto members = std::make_shared<ZipEntries>(group.second);
        ClassEntry& entry =
            entries.emplace_back(ClassEntry{group.first.substr(0, group.first.size() - (is_folder ? 1 : 0))});
        entry.files = [=] { return files_in_zip(zip, *members, inner_size); };
        if (is_folder)
            entry.children = [=, &warnings] { return entries_in_zip(zip, *members, inner_size, warnings); };
    }
    return entries;
}

}  // namespace

std::vector<ClassEntry> entries_of_download(const os::Path& download, std::vector<std::string>& warnings) {
    try {
        if (fs::is_directory(download)) return entries_on_disk(download);
        if (!fs::is_regular_file(download)) throw Error("there is no such folder or zip");
        const std::shared_ptr<ZipReader> zip = ZipReader::from_file(download);
        ZipEntries all;
        for (const ZipEntry& entry : zip->entries()) all.push_back(&entry);
        return entries_in_zip(zip, all, 0, warnings);
    } catch (const Error& error) {
        throw Error(formatted("--class {}: {}", download.string(), error.what()));
    }
}

}  // namespace mazewalk
