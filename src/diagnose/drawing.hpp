#pragma once

#include <span>

#include "diagnose/sample.hpp"

namespace mazewalk {

/// How a program draws a map, as its outputs for the level that only draws show.
struct Drawing {
    CellSymbols symbols;
    bool is_transposed = false;
    bool flips_rows = false;
    bool flips_columns = false;
    Position skipped;  ///< Rows at the top and columns at the left that it leaves out; -1 for one too many.

    bool moves_cells() const { return is_transposed || flips_rows || flips_columns || skipped != Position(); }
    /// The places of the output that can show a cell of the map.
    static Size frame_around(Size size) { return {size.rows + 1, size.columns + 1}; }
    /// The cell of a square map that is drawn at this place of the output. It may lie outside the map.
    Position cell_drawn_at(Position place, Size size) const;
};

/// The one that best accounts for these maps without walks.
Drawing drawing_in(std::span<const Sample* const> bare_maps);

/// The character that most of these walks' marks are drawn as.
char path_symbol_in(std::span<const Sample* const> walks, const Drawing& drawing);

}  // namespace mazewalk
