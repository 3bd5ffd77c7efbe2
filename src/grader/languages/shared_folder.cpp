#include "grader/languages/shared_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>

#include "support/digest.hpp"
#include "support/os/scratch.hpp"

namespace mazewalk {
namespace {

namespace fs = std::filesystem;

/// It holds against other threads as it does against other processes.
class FileLock {
public:
    explicit FileLock(const os::Path& path) : file_(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)) {
        if (!file_) throw os::system_error("cannot make a scratch file");
        while (flock(file_.number(), LOCK_EX) != 0 && errno == EINTR) {
        }
    }
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    /// Closing is not enough while a forked process has a copy.
    ~FileLock() { flock(file_.number(), LOCK_UN); }

private:
    os::Descriptor file_;
};

/// The copies are ours and read-only, whoever has made the files.
void copy_files(const os::Path& from, const os::Path& to) {
    for (const fs::directory_entry& file : fs::directory_iterator(from)) {
        const os::Path copy = to / file.path().filename();
        fs::copy_file(file, copy);
        fs::permissions(copy, static_cast<fs::perms>(0555));
    }
}

}  // namespace

std::optional<os::Path> shared_folder(const sandbox::Workspace& workspace, std::string_view key,
                                      const MakeShared& make) {
    const std::string name = "shared-" + Digest().add(key).text().substr(0, 16);
    const os::Path kept = workspace.host().folder() / name;
    const FileLock lock(kept.string() + ".lock");
    if (fs::exists(workspace.path() / name)) return workspace.path() / name;

    if (!fs::exists(kept)) {
        const sandbox::Workspace clean(workspace.host(), sandbox::Author::student);
        const os::Path made = clean.make_folder(name, true);
        if (!make(clean, made)) return std::nullopt;
        const os::Path whole = os::make_temporary_folder(workspace.host().folder());
        copy_files(made, whole);
        fs::rename(whole, kept);
    }
    const os::Path own = workspace.make_folder(name, false);
    copy_files(kept, own);
    return own;
}

}  // namespace mazewalk
