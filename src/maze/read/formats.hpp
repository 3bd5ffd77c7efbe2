#pragma once

#include "maze/read/reading.hpp"

namespace mazewalk {

// Each format has a test of the opening lines and a reader. read_world.cpp lists them.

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

// Whether a file's first line is the first row of a character grid, and so no title and no list of numbers.

/// It has only characters that have a usual meaning in some grid.
bool starts_with_usual_row(Opening opening);

/// It is a row like those below it, whatever few characters they are made of.
bool looks_like_picture(Opening opening);

/// All lines are equally long and made of as few characters as a maze has roles, separators aside. Drawn
/// walls and bracket maps do not count.
bool is_plain_rectangle(Opening opening, std::u32string_view separators = {});

/// Rows of a table of numbers or of a character grid, anywhere in the opening: a part of the file that would
/// be a maze if it stood alone. The message says what it looks like, and how to have it read.
std::optional<Warning> find_lookalike(Opening opening);

/// What an opening without such rows looks like, and what to do about it.
std::string_view rough_look_of(Opening opening);

// A printed report reads back as the world that it shows. These tell the lines around its map, in the
// usual wording and in the exercise's own.

/// Skips the header and the sentence, if the input starts with them.
void skip_report_opening(Reading& reading);

/// The lines that follow the map at Level 1.
bool is_position_line(std::string_view text, const ReadOptions& options);

}  // namespace mazewalk
