#pragma once

#include "read/reading.hpp"

namespace mazewalk {

// Each format has a test of the opening lines and a reader. detect_format.cpp lists them.

bool opens_coordinate_list(Opening opening);
ParsedWorld read_coordinate_list(Reading& reading);

bool opens_bracket_map(Opening opening);
ParsedWorld read_bracket_map(Reading& reading);

bool opens_drawn_walls(Opening opening);
ParsedWorld read_drawn_walls(Reading& reading);

bool opens_moving_ai(Opening opening);
ParsedWorld read_moving_ai(Reading& reading);

bool opens_plm(Opening opening);
ParsedWorld read_plm(Reading& reading);

bool opens_karel(Opening opening);
ParsedWorld read_karel(Reading& reading);

/// Cells with separators between them, or digits.
bool opens_table(Opening opening);
/// A table of 0 and 1, or of a character grid's characters.
bool opens_matrix(Opening opening);
ParsedWorld read_matrix(Reading& reading);

/// Bagels, lettered grids, CS50's mazes and Pac-Man's layouts.
bool opens_character_grid(Opening opening);
ParsedWorld read_character_grid(Reading& reading);

}  // namespace mazewalk
