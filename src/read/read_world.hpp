#pragma once

#include "read/detect_format.hpp"

namespace mazewalk {

/// Reads a world in any format, told from its content. Throws InputError.
ParsedWorld read_world(ByteSource source, const ReadOptions& options, Warnings& warnings);

}  // namespace mazewalk
