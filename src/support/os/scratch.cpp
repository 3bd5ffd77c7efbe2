#include "support/os/scratch.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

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

Spool::Spool() {
    std::string path = std::filesystem::temp_directory_path() / "mazewalk-XXXXXX";
    // A student's program must not inherit it: it may hold the whole class's work.
    file_ = Descriptor(mkostemp(path.data(), O_CLOEXEC));
    if (!file_) throw system_error("cannot make a temporary file");
    unlink(path.c_str());
}

void Spool::write(std::string_view bytes) {
    if (!write_all(file_.number(), bytes)) {
        if (errno == ENOSPC) throw DiskFull();
        throw system_error("cannot write a temporary file");
    }
    size_ += bytes.size();
}

std::string Spool::read(std::uint64_t from, std::size_t count) const {
    std::string bytes(count, '\0');
    if (pread(file_.number(), bytes.data(), count, static_cast<off_t>(from)) != std::ssize(bytes))
        throw system_error("cannot read a temporary file");
    return bytes;
}

void Spool::replay(const std::function<void(std::string_view)>& take) const {
    constexpr std::uint64_t piece = 64 << 10;
    for (std::uint64_t from = 0; from < size_; from += piece) take(read(from, std::min(piece, size_ - from)));
}

}  // namespace mazewalk::os
