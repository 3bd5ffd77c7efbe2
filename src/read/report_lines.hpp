#pragma once

#include "read/reading.hpp"

// A printed report reads back as the world that it shows. These tell the lines around its map, in the
// usual wording and in the exercise's own.

namespace mazewalk {

/// Skips the header and the sentence, if the input starts with them.
void skip_report_opening(Reading& reading);

/// The lines that follow the map at Level 1.
bool is_position_line(std::string_view text, const ReadOptions& options);

}  // namespace mazewalk
