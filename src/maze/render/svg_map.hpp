#pragma once

#include <functional>
#include <string>
#include <vector>

#include "maze/render/scene.hpp"
#include "support/sink.hpp"

namespace mazewalk::svg {

struct LegendEntry {
    std::string shapes;  ///< They fit in a square of 20 units.
    std::string_view label;
};

/// A picture in its own units, with what is needed to put it on a page.
struct Figure {
    std::string title;
    std::string sentence;
    std::string shapes;
    int left = 0, top = 0, width = 0, height = 0;
    double scale = 1;  ///< Pixels for each unit.
    std::vector<LegendEntry> legend;

    std::string view_box() const;
};

/// How every such file starts, by which an earlier one is known.
constexpr std::string_view signature = R"(<svg xmlns="http://www.w3.org/2000/svg" width=")";

/// A whole SVG file on white: the title, the sentence, the picture and its legend.
void write_document(Sink& out, const Figure& figure);

// A map as SVG shapes, with the top left corner at 0,0. Shapes carry their colours, for programs that
// know no CSS, and a class, so that a dark page can override them. No two differ in colour alone.

constexpr int cell_units = 20;

struct Point {
    int x = 0;
    int y = 0;
};

constexpr Point centre_of(Position at) {
    return {at.column * cell_units + cell_units / 2, at.row * cell_units + cell_units / 2};
}

/// The layers that are one path each, from the bottom up.
enum class Layer : std::uint8_t {
    blocks,
    bagels,
    visited,
    marks,
    dead_ends,
    route,
    arrows,
    walls,
    differences
};

/// `<path>` with the layer's look. Its id is its class if `with_id`.
std::string path_element(Layer layer, std::string_view data, bool with_id = false);
std::string_view class_of(Layer layer);

/// Path data for one cell of the layers from `blocks` to `dead_ends`, or of `differences`.
std::string cell_shape(Layer layer, Position at, int run = 1);

/// S on a disc, E on a square, or any other character bare.
std::string letter_shape(char letter, Position at);
std::string buggle_shape(Position at, Direction heading);

struct Drawing {
    const World& world;  ///< Gives the size and the thin walls.
    /// A row's symbols, as in the text maps.
    std::function<void(int row, std::string& symbols)> fill_row;
    Symbols symbols = Symbols::levels;
    std::optional<Position> buggle;
    Direction heading = Direction::right;
    /// Goes above the cells and below the walls and letters.
    std::string overlay;
    bool dots_marks = true;
};

Drawing drawing_of(const Scene& scene);
void write_shapes(Sink& out, const Drawing& drawing);

/// Draws a path a step at a time. Where it passes a cell twice it keeps to one side, like traffic, so
/// that both ways show.
class RoutePen {
public:
    RoutePen(Position start, const std::vector<GridStep>& steps);

    /// Path data to append.
    struct Stroke {
        std::string line;
        std::string arrow;  ///< On a long path only some steps have one.
    };
    Stroke step(GridStep taken);

private:
    std::string turn_towards(Direction direction, Point start) const;

    Position at_;
    std::optional<Point> pen_;
    Direction heading_ = Direction::up;
    int offset_ = 0;  ///< How far to the right of the middle.
    std::size_t arrow_every_;
    std::size_t drawn_ = 0;
};

}  // namespace mazewalk::svg
