#include "support/os/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <vector>

#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk::os {
namespace {

namespace fs = std::filesystem;

std::string name_of(const Path& path) {
    return printable(path.string());
}

std::vector<Path> entries_of(const Path& folder) {
    std::error_code ignored;
    std::vector<Path> entries;
    for (fs::directory_iterator entry(folder, ignored), end; entry != end; entry.increment(ignored))
        entries.push_back(entry->path());
    return entries;
}

/// Unlinks a file, or opens up a folder and says that it is one.
bool unlink_unless_folder(const Path& path) {
    std::error_code ignored;
    if (unlink(path.c_str()) == 0 || !fs::is_directory(fs::symlink_status(path, ignored))) return false;
    chmod(path.c_str(), S_IRWXU);
    return true;
}

Identity identity_in(const struct stat& status) {
    return {static_cast<std::uint64_t>(status.st_dev), static_cast<std::uint64_t>(status.st_ino),
            S_ISREG(status.st_mode), S_ISCHR(status.st_mode)};
}

}  // namespace

std::string read_file(const Path& path, std::size_t most_bytes) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    struct stat status {};
    if (!file || fstat(file.number(), &status) != 0) throw system_error("cannot open " + name_of(path));
    if (!S_ISREG(status.st_mode)) throw Error(name_of(path) + " is not a regular file");
    if (static_cast<std::size_t>(status.st_size) > most_bytes)
        throw Error(formatted("{} is over the limit of {} MiB", name_of(path), most_bytes >> 20));
    std::string content(status.st_size, '\0');
    std::size_t filled = 0;
    while (const std::size_t count =
               read_some(file.number(), std::span(content).subspan(filled), name_of(path)))
        filled += count;
    content.resize(filled);
    return content;
}

std::string file_start(const Path& path, std::size_t count) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    std::string start(count, '\0');
    start.resize(std::max<ssize_t>(0, read(file.number(), start.data(), count)));
    return start;
}

AtomicFile::AtomicFile(const Path& path) : path_(path) {
    static std::atomic<int> made = 0;
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    // Opening a stream again by its name would lose its place in a file, and fails for a socket.
    if (const std::optional<int> stream = stream_named(path)) {
        file_ = Descriptor(fcntl(*stream, F_DUPFD_CLOEXEC, 0));
    } else if (fs::exists(status) && !fs::is_regular_file(status)) {
        file_ = Descriptor(open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
    } else {
        if (fs::exists(status)) path_ = fs::canonical(path);
        temporary_ = path_.parent_path() / formatted(".mazewalk-{}-{}.part", getpid(), made++);
        file_ = Descriptor(open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
        if (file_ && fs::exists(status)) fchmod(file_.number(), static_cast<mode_t>(status.permissions()));
    }
    if (!file_) throw system_error("cannot write " + name_of(path));
}

AtomicFile::~AtomicFile() {
    if (!temporary_.empty()) unlink(temporary_.c_str());
}

void AtomicFile::write(std::string_view bytes) {
    if (!write_all(file_.number(), bytes)) throw system_error("cannot write " + name_of(path_));
}

void AtomicFile::close() {
    if (file_ && !file_.close()) throw system_error("cannot write " + name_of(path_));
}

void AtomicFile::commit() {
    close();
    if (!temporary_.empty() && rename(temporary_.c_str(), path_.c_str()) != 0)
        throw system_error("cannot write " + name_of(path_));
    temporary_.clear();
}

void write_whole(const Path& path, std::string_view content) {
    AtomicFile file(path);
    file.write(content);
    file.commit();
}

bool make_folders(const Path& folder) {
    std::error_code error;
    const bool is_new = fs::create_directories(folder, error);
    if (!error && access(folder.c_str(), W_OK | X_OK) != 0) error.assign(errno, std::generic_category());
    if (error) throw Error(formatted("cannot write in the folder {}: {}", name_of(folder), error.message()));
    return is_new;
}

std::optional<Path> find_program(std::string_view name, std::string_view folders) {
    std::error_code ignored;
    for (const std::string_view folder : split_words(folders, ":"))
        if (Path path = Path(folder) / name;
            fs::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0)
            return path;
    return std::nullopt;
}

void empty_folder(const Path& folder) {
    // Subfolders are moved up to the top before they are opened, so no path and no recursion gets long.
    std::vector<Path> pending = entries_of(folder);
    for (int moved = 0; !pending.empty();) {
        const Path path = std::move(pending.back());
        pending.pop_back();
        if (!unlink_unless_folder(path)) continue;
        for (const Path& inner : entries_of(path)) {
            if (!unlink_unless_folder(inner)) continue;
            Path target;
            do target = folder / formatted("moved-{}", ++moved);
            while (access(target.c_str(), F_OK) == 0);
            if (rename(inner.c_str(), target.c_str()) == 0) pending.push_back(target);
        }
        rmdir(path.c_str());
    }
}

void remove_tree(const Path& folder) {
    empty_folder(folder);
    rmdir(folder.c_str());
}

std::optional<Identity> identity_of(const std::filesystem::path& path) {
    struct stat status {};
    return stat(path.c_str(), &status) == 0 ? std::optional(identity_in(status)) : std::nullopt;
}

std::optional<Identity> identity_of(int descriptor) {
    struct stat status {};
    return fstat(descriptor, &status) == 0 ? std::optional(identity_in(status)) : std::nullopt;
}

std::optional<int> stream_named(const std::filesystem::path& path) {
    if (path == "-" || path == "/dev/stdout") return STDOUT_FILENO;
    if (path == "/dev/stderr") return STDERR_FILENO;
    if (path.parent_path() != "/dev/fd" && path.parent_path() != "/proc/self/fd") return std::nullopt;
    const std::int64_t number = parse_integer(path.filename().string()).value_or(-1);
    return number >= 0 && number <= INT32_MAX ? std::optional(static_cast<int>(number)) : std::nullopt;
}

}  // namespace mazewalk::os
