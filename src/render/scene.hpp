#pragma once

#include <span>

#include "world/cell_symbols.hpp"
#include "world/walk.hpp"

namespace mazewalk {

/// Which exercise's symbols a picture uses.
enum class Symbols : std::uint8_t {
    levels,   ///< S, E, + and *.
    buggles,  ///< A buggle, o and *.
};

constexpr CellSymbols usual_symbols(Symbols symbols) {
    return symbols == Symbols::levels ? CellSymbols{} : CellSymbols{.end = 'o', .path = '*'};
}

/// A world as a walk left it, or untouched: what the renderers draw.
struct Scene {
    const World& world;
    const Walk* walk = nullptr;
    Symbols symbols = Symbols::levels;
    CellSymbols letters = usual_symbols(symbols);

    /// One of the letters for each cell from `first` on, within its row.
    void fill_symbols(Position first, std::span<char> cells) const;
    std::optional<Position> buggle() const { return walk != nullptr ? walk->end : world.start; }
    Direction heading() const { return walk != nullptr ? walk->heading : world.heading; }
};

}  // namespace mazewalk
