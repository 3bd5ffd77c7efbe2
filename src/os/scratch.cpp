#include "os/scratch.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "support/format.hpp"
#include "support/unicode.hpp"

namespace mazewalk::os {
namespace {

[[noreturn]] void fail_to(std::string_view action, const Path& path) {
    if (errno == ENOSPC || errno == EDQUOT) throw DiskFull();
    throw system_error(formatted("cannot {} {}", action, printable(path.string())));
}

}  // namespace

Path make_temporary_folder(const Path& parent) {
    std::string path = parent / "mazewalk-XXXXXX";
    if (mkdtemp(path.data()) == nullptr) fail_to("make a scratch folder in", parent);
    return path;
}

void make_new_folder(const Path& path, unsigned mode) {
    if (mkdir(path.c_str(), mode) != 0 || chmod(path.c_str(), mode) != 0) fail_to("make", path);
}

void write_new_file(const Path& path, std::string_view content, unsigned mode) {
    const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
    if (!file || fchmod(file.number(), mode) != 0 || !write_all(file.number(), content))
        fail_to("write", path);
}

}  // namespace mazewalk::os
