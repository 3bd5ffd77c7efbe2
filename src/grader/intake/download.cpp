#include <algorithm>
#include <map>

#include "grader/intake/archives.hpp"
#include "grader/intake/platform.hpp"
#include "support/format.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

namespace fs = std::filesystem;

constexpr Allowance class_allowance = {most_archive_bytes, std::int64_t{32} << 30, 1'000'000};

Entries entries_among(const Files& files);

Entries entries_in(const Unpacked& archive) {
    return archive.flaw.empty() ? entries_among(archive.files) : Entries();
}

/// Groups an archive's files by the first part of their paths.
Entries entries_among(const Files& files) {
    std::map<std::string, Files> by_first_part;  // A folder's key ends in its slash.
    for (HandedIn file : files) {
        const std::string first = file.path.substr(0, std::min(file.path.find('/'), file.path.size()) + 1);
        if (first.empty() || escapes_archive(first)) continue;
        if (first.ends_with('/')) file.path.erase(0, first.size());
        Files& members = by_first_part[first];
        if (!file.path.empty()) members.push_back(std::move(file));
    }
    Entries entries;
    for (auto& [first, inner] : by_first_part) {
        const auto members = std::make_shared<const Files>(std::move(inner));
        const bool is_folder = first.ends_with('/');
        DownloadEntry entry{first.substr(0, first.size() - (is_folder ? 1 : 0)), is_folder,
                            [members] { return *members; }};
        if (is_folder)
            entry.children = [members] { return entries_among(*members); };
        else if (is_archive(first))
            entry.children = [members] {
                Allowance allowance = students_allowance;
                return entries_in(unpack(members->back(), allowance));
            };
        entries.push_back(std::move(entry));
    }
    std::ranges::stable_sort(entries, {}, &DownloadEntry::name);
    return entries;
}

Entries entries_on_disk(const os::Path& folder) {
    Entries entries;
    std::error_code unreadable;
    for (const fs::directory_entry& found : fs::directory_iterator(folder, unreadable)) {
        const os::Path& path = found.path();
        if (is_clutter(path.filename().string())) continue;
        DownloadEntry entry{path.filename(), !found.is_symlink() && found.is_directory(),
                            [path] { return files_at(path); }};
        // Unpacking a student's archive by hand can leave a link to someone else's work.
        if (found.is_symlink())
            entry.files = []() -> Files {
                throw Unmarkable("it is a link", "put the files themselves here");
            };
        else if (entry.is_folder)
            entry.children = [path] { return entries_on_disk(path); };
        else if (found.is_regular_file() && is_archive(entry.name))
            entry.children = [path] {
                // It may be the download itself, with all its students.
                Allowance allowance = class_allowance;
                allowance.bytes =
                    students_allowance.bytes + 10 * static_cast<std::int64_t>(fs::file_size(path));
                return entries_in(unpack_file(path, allowance));
            };
        entries.push_back(std::move(entry));
    }
    std::ranges::sort(entries, {}, &DownloadEntry::name);
    return entries;
}

}  // namespace

std::string DownloadEntry::start(std::size_t count) const {
    try {
        return is_folder ? "" : files().back().read(count);
    } catch (const Unmarkable&) {
        return "";
    }
}

Entries entries_of_download(const os::Path& download, std::vector<std::string>& warnings) {
    if (fs::is_directory(download)) return entries_on_disk(download);
    if (!fs::is_regular_file(download))
        throw Error(formatted("--class {}: there is no such folder or archive", download.string()));
    Allowance allowance = class_allowance;
    const Unpacked archive = unpack_file(download, allowance);
    if (!archive.flaw.empty())
        throw Error(formatted("--class {} {}; download it again, or unpack it and give the folder",
                              download.string(), archive.flaw));
    for (const HandedIn& file : archive.files)
        if (escapes_archive(file.path.substr(0, file.path.find('/') + 1)))
            warnings.push_back(
                formatted("{} leads outside the archive and is no student's; it is passed over",
                          abridged(file.path, 100)));
    return entries_among(archive.files);
}

}  // namespace mazewalk
