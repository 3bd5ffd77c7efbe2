#pragma once

#include "submission/plain_entries.hpp"

namespace mazewalk {

/// From one file's name and first bytes.
ProgramSign program_sign(const DownloadEntry& file);

}  // namespace mazewalk
