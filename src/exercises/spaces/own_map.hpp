#pragma once

#include <map>
#include <span>

#include "exercises/walks/sample.hpp"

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

/// The way of drawing that best accounts for these maps without walks.
Drawing drawing_in(std::span<const Sample* const> bare_maps);

/// The character that most of these walks' marks are drawn as.
char path_symbol_in(std::span<const Sample* const> walks, const Drawing& drawing);

/// The map that a program has for one input, as its output for the level that only draws shows it.
class OwnMap {
public:
    /// `given` is the world of the input, and must outlive this.
    OwnMap(const Task& task, const World& given, Answer drawn, const Drawing& drawing);

    /// Whether enough of it is shown to judge a walk by.
    bool is_shown() const;
    /// Whether something else has taken the place of the start or the end, so that no walk on it is the right
    /// one.
    bool is_spoilt() const;

    struct Reading {
        World world;
        bool has_end = true;
        bool start_is_visited = true;
        /// It is a world like any other, and the program's map shows just that world.
        bool is_plain = true;
    };
    /// What a right walker may take it for. It may go by the symbols or by the numbers that it read, and
    /// those need not agree.
    std::vector<Reading> readings() const;

    /// Whether that map of the program's has the same rows and columns as this.
    bool fits(const Map& walked) const;
    /// Whether it has both marks and free cells.
    bool shows_a_walk(const Map& walked) const;
    /// The program's map as a program that reads and draws rightly would have drawn it. It equals `right`
    /// unless the walk is wrong.
    Map rightly_drawn(const Map& walked, const Map& right) const;
    /// The right walk as this program would draw it.
    Map as_it_draws(const Map& right) const;

private:
    enum class Blocks : std::uint8_t { as_drawn, whatever_is_not_free, in_the_right_symbol, of_the_input };

    bool shows(char symbol) const;
    /// Where the walker may take the start or the end to be.
    std::vector<Position> places_of(bool is_end) const;
    bool blocks_walker(char symbol, Position cell, Blocks blocks) const;
    Reading reading_with(Position start, std::optional<Position> end, Blocks blocks) const;
    /// Whether a right walker may leave `given` in a cell that was `bare`, where the right map has `right`.
    bool stands_for(char given, char right, char bare) const;

    const CellSymbols& right_;
    CellSymbols own_;
    const World& given_;
    Answer drawn_;
    std::map<Position, Position> places_;  ///< Where each cell that is shown stands in the output.
};

}  // namespace mazewalk
