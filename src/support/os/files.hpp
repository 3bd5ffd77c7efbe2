#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "support/os/descriptor.hpp"

namespace mazewalk::os {

using Path = std::filesystem::path;

/// Throws Error if it is not a regular file, or is longer than `most_bytes`.
std::string read_file(const Path& path, std::size_t most_bytes);
/// The file's first bytes; empty if it cannot be read.
std::string file_start(const Path& path, std::size_t count);

/// A file that appears whole or not at all. Devices, pipes and streams, such as `-`, are written directly.
class AtomicFile {
public:
    explicit AtomicFile(const Path& path);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    ~AtomicFile();

    void write(std::string_view bytes);
    /// Ends the writing, which is where a full disk shows at the latest.
    void close();
    void commit();

private:
    Path path_;
    std::string temporary_;
    Descriptor file_;
};

void write_whole(const Path& path, std::string_view content);

/// Makes the folder and those above it. False if it was there already.
bool make_folders(const Path& folder);

/// An executable file of that name in one of the folders, which colons separate.
std::optional<Path> find_program(std::string_view name, std::string_view folders);

/// Removes a folder with all in it, however deep and whatever its permissions. It follows no link.
void remove_tree(const Path& folder);
/// Removes all that is in the folder in the same way, but leaves the folder.
void empty_folder(const Path& folder);

/// What makes a file the same one under any name, link or descriptor.
struct Identity {
    std::uint64_t device = 0;
    std::uint64_t number = 0;
    bool is_regular = false;
    bool is_device = false;

    bool operator==(const Identity&) const = default;
};

/// Nothing if there is no such file.
std::optional<Identity> identity_of(const std::filesystem::path& path);
std::optional<Identity> identity_of(int descriptor);

/// The descriptor that an output's name stands for: `-`, /dev/stdout, /dev/fd/3 and the like.
std::optional<int> stream_named(const std::filesystem::path& path);

}  // namespace mazewalk::os
