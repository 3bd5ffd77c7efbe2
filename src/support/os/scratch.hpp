#pragma once

#include <functional>
#include <stdexcept>

#include "support/os/descriptor.hpp"
#include "support/os/files.hpp"

namespace mazewalk::os {

/// No room is left for scratch files. It is no Error, so that nothing takes it for a broken sandbox or a
/// student's fault.
struct DiskFull : std::runtime_error {
    DiskFull() : runtime_error("the disk is full; free some space, or set TMPDIR to another folder") {}
};

/// Only its owner may enter it.
Path make_temporary_folder(const Path& parent);

/// These two give exactly this mode, whatever the umask.
void make_new_folder(const Path& path, unsigned mode);
void write_new_file(const Path& path, std::string_view content, unsigned mode);

/// Bytes kept for later in a temporary file that has no name, and so cannot be left behind.
class Spool {
public:
    Spool();
    void write(std::string_view bytes);
    std::uint64_t size() const { return size_; }

    /// Safe to call from any thread.
    std::string read(std::uint64_t from, std::size_t count) const;
    void replay(const std::function<void(std::string_view)>& take) const;

private:
    Descriptor file_;
    std::uint64_t size_ = 0;
};

}  // namespace mazewalk::os
