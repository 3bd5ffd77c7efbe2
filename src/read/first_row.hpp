#pragma once

#include "read/reading.hpp"

// Whether a file's first line is the first row of a character grid, and so no title and no list of numbers.

namespace mazewalk {

/// It has only characters that have a usual meaning in some grid.
bool starts_with_usual_row(Opening opening);

/// It is a row like those below it, whatever few characters they are made of.
bool looks_like_picture(Opening opening);

/// All lines are equally long and made of as few characters as a maze has roles, separators aside. Drawn
/// walls and bracket maps do not count.
bool is_plain_rectangle(Opening opening, std::u32string_view separators = {});

}  // namespace mazewalk
