#pragma once

#include <span>

#include "maze/render/names.hpp"
#include "maze/world/cell_symbols.hpp"
#include "maze/world/walk.hpp"

namespace mazewalk {

/// Which exercise's symbols a picture uses.
enum class Symbols : std::uint8_t {
    levels,   ///< S, E, + and *.
    buggles,  ///< A buggle, o and *.
};

constexpr CellSymbols usual_symbols(Symbols symbols) {
    return symbols == Symbols::levels ? CellSymbols{} : CellSymbols{.end = 'o', .path = '*'};
}

constexpr const WayNames& way_names(Symbols symbols) {
    return symbols == Symbols::levels ? direction_names : compass_names;
}

/// A world as a walk left it, or untouched: what the renderers draw.
struct Scene {
    const World& world;
    const Walk* walk = nullptr;
    Symbols symbols = Symbols::levels;
    CellSymbols letters = usual_symbols(symbols);

    /// Writes a symbol for each cell from `first` on, within its row.
    void fill_symbols(Position first, std::span<char> cells) const;
    std::optional<Position> buggle() const { return walk != nullptr ? walk->end : world.start; }
    Direction heading() const { return walk != nullptr ? walk->heading : world.heading; }
};

/// Goes through a finished walk's log again, a step at a time. It applies no rule: a cell is shown as
/// marked once the walker has come to it, and only if the finished walk marks it.
class Playback {
public:
    explicit Playback(const Scene& finished);

    /// False after the last step.
    bool advance();

    std::size_t step() const { return step_; }
    Scene scene() const { return {finished_.world, &so_far_, finished_.symbols, finished_.letters}; }
    /// The rule of the last step, or "the start".
    std::string reason() const;

    // What the last step changed.
    std::vector<Position> marked;
    std::optional<Position> given_up;

private:
    void reveal_mark(Position at);

    Scene finished_;
    Walk so_far_;
    std::size_t step_ = 0;
};

}  // namespace mazewalk
