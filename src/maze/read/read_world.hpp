#pragma once

#include "maze/read/reading.hpp"

namespace mazewalk {

/// The names that ReadOptions::format takes, joined by `|`.
std::string_view format_choices();

/// Reads a world in any format, told from its content. Throws InputError.
ParsedWorld read_world(ByteSource source, const ReadOptions& options, Warnings& warnings);

/// The queries of a Moving AI scenario for this world. Throws InputError.
std::vector<Query> read_scenario(ByteSource source, const World& world, Warnings& warnings);

}  // namespace mazewalk
