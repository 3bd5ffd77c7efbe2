#pragma once

#include <span>

#include "exercise/answer.hpp"

// The cells of a map among a program's lines.

namespace mazewalk {

/// The symbols of the bracketed cells that a text starts with, white space aside. Takes them off the text.
std::string take_bracketed_cells(std::string_view& text);

/// The rows of a map of that size, if these are its lines in any look that puts each cell at even steps
/// between the same punctuation, such as "(S)( )" or "|S| |".
std::optional<Lines> cells_in_any_look(std::span<const std::string_view> lines, Size size,
                                       const CellSymbols& symbols);

/// The same cells in rows of the right length, if only their line breaks are wrong.
Lines with_rows_mended(Lines rows, Size size);

}  // namespace mazewalk
