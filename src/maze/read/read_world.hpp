#pragma once

#include "maze/read/reading.hpp"

namespace mazewalk {

struct Format {
    std::string_view name;
    bool (*opens)(Opening);
    ParsedWorld (*read)(Reading&);
    /// What a drawing's first row is made of, to tell a mistyped one from a title.
    std::u32string_view row_characters = {};
};

/// The names that ReadOptions::format takes, joined by `|`.
std::string_view format_choices();

/// The format to read the coming lines in. It skips a title above them, with a warning.
const Format& detect_format(Reading& reading);

/// Reads a world in any format, told from its content. Throws InputError.
ParsedWorld read_world(ByteSource source, const ReadOptions& options, Warnings& warnings);

/// The queries of a Moving AI scenario for this world. Throws InputError.
std::vector<Query> read_scenario(ByteSource source, const World& world, Warnings& warnings);

}  // namespace mazewalk
