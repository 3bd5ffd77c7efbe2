#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "os/files.hpp"

namespace mazewalk {

struct ZipEntry {
    std::string path;         ///< UTF-8, with `/` between folders and after a folder's name.
    std::uint64_t bytes = 0;  ///< Unpacked, as the archive claims. Reading never gives more.
    bool is_link = false;
    bool is_encrypted = false;
    std::pair<std::uint64_t, std::uint64_t> place;
};

/// Reads a zip with minizip, into memory only: no name in it ever becomes a path. Throws Error.
class ZipReader {
public:
    static std::shared_ptr<ZipReader> from_file(const os::Path& path);
    static std::shared_ptr<ZipReader> from_bytes(std::string bytes);
    ZipReader();
    ~ZipReader();

    const std::vector<ZipEntry>& entries() const { return entries_; }
    /// At most `most` bytes from its start. Safe to call from any thread.
    std::string read(const ZipEntry& entry, std::size_t most);

private:
    void list_entries();

    struct Archive;
    std::unique_ptr<Archive> archive_;
    std::vector<ZipEntry> entries_;
    std::mutex mutex_;
};

struct ZippedFile {
    std::string path;
    std::string content;
    bool executable = false;
};

/// The same files always give the same bytes.
std::string zip_of(const std::vector<ZippedFile>& files);

}  // namespace mazewalk
