#pragma once

#include <stdexcept>

#include "os/files.hpp"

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

}  // namespace mazewalk::os
