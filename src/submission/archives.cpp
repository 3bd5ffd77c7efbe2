#include "submission/archives.hpp"

#include <algorithm>

#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

constexpr std::size_t most_entries = 20'000;
constexpr int most_zips = 4;

Files files_inside(const HandedIn& file) {
    std::string bytes = file.read(most_file_bytes + 1);
    if (bytes.size() > most_file_bytes)
        throw Unmarkable(
            formatted("{} is over the limit of {} MiB", abridged(file.path, 100), most_file_bytes >> 20));
    std::shared_ptr<ZipReader> zip;
    try {
        zip = ZipReader::from_bytes(std::move(bytes));
    } catch (const Error& error) {
        throw Unmarkable(formatted("{}: {}", abridged(file.path, 100), error.what()));
    }
    std::vector<const ZipEntry*> entries;
    for (const ZipEntry& entry : zip->entries()) entries.push_back(&entry);
    Files files = files_in_zip(zip, entries, 0);
    for (HandedIn& inner : files) inner.path.insert(0, file.path + '/');
    return files;
}

}  // namespace

bool escapes_archive(std::string_view path) {
    return path.starts_with('/') || path.substr(std::min<std::size_t>(1, path.size())).starts_with(":/") ||
           std::ranges::count(split_words(path, "/"), "..") > 0;
}

Files files_in_zip(const std::shared_ptr<ZipReader>& zip, const std::vector<const ZipEntry*>& entries,
                   std::size_t prefix_size) {
    Files files;
    std::uint64_t unpacked = 0;
    for (const ZipEntry* entry : entries) {
        const auto refuse = [&](std::string_view why) {
            throw Unmarkable(formatted("the archive is refused: {} {}", abridged(entry->path, 100), why));
        };
        if (escapes_archive(entry->path)) refuse("leads outside it");
        if (entry->is_link) refuse("is a link");
        if (entry->is_encrypted) refuse("needs a password");
        unpacked += std::min<std::uint64_t>(entry->bytes, most_file_bytes + 1);
        if (unpacked > most_file_bytes || entries.size() > most_entries)
            throw Unmarkable(formatted("the archive is refused: it unpacks to more than {} MiB or {} files",
                                       most_file_bytes >> 20, most_entries));
        const std::string path = entry->path.substr(std::min(prefix_size, entry->path.size()));
        if (path.empty() || path.ends_with('/') || is_clutter(path)) continue;
        files.push_back({path, [zip, entry](std::size_t most) {
                             try {
                                 return zip->read(*entry, most);
                             } catch (const Error& error) {
                                 throw Unmarkable(error.what());
                             }
                         }});
    }
    std::ranges::stable_sort(files, {}, &HandedIn::path);
    return files;
}

Files with_zips_opened(Files files) {
    const auto is_zip = [](const HandedIn& file) { return extension_of(file.path) == ".zip"; };
    for (int opened = 0; opened < most_zips; ++opened) {
        const auto zip = std::ranges::find_if(files, is_zip);
        if (zip == files.end()) return files;
        const Files inner = files_inside(*zip);
        files.insert(files.erase(zip), inner.begin(), inner.end());
    }
    if (std::ranges::any_of(files, is_zip))
        throw Unmarkable(formatted("the archive is refused: there are more than {} zips", most_zips));
    return files;
}

}  // namespace mazewalk
