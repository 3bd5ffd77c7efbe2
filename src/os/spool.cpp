#include "os/spool.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>

#include "os/scratch.hpp"

namespace mazewalk::os {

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
