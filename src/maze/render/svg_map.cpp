#include "maze/render/svg_map.hpp"

#include <algorithm>
#include <map>

#include "support/format.hpp"
#include "support/html.hpp"

namespace mazewalk::svg {
namespace {

struct LayerLook {
    std::string_view name;
    std::string_view attributes;
};

constexpr std::array<LayerLook, 9> looks = {{
    {"blocks", R"(fill="#334155")"},
    {"bagels", R"(fill="none" stroke="#b45309" stroke-width="3.6")"},
    {"visited", R"(fill="#dbeafe")"},
    {"marks", R"(fill="none" stroke="#1d4ed8" stroke-width="3.2" stroke-linecap="round")"},
    {"dead-ends", R"(fill="none" stroke="#9f1239" stroke-width="1.2" stroke-linecap="round")"},
    {"route",
     R"(fill="none" stroke="#1d4ed8" stroke-width="1.3" stroke-linejoin="round" stroke-linecap="round")"},
    {"arrows", R"(fill="#1d4ed8")"},
    {"walls", R"(fill="none" stroke="#0f172a" stroke-width="1.8" stroke-linecap="square")"},
    {"differences", R"(fill="none" stroke="#dc2626" stroke-width="1.6" stroke-dasharray="3 1.5")"},
}};

/// Runs of wall are merged, which halves the size of a maze.
std::string wall_data(const World& world) {
    const Size size = world.size();
    std::string data = formatted("M0 0H{}V{}H0z", size.columns * cell_units, size.rows * cell_units);
    for (const Direction side : {Direction::up, Direction::left}) {
        const Direction along = side == Direction::up ? Direction::right : Direction::down;
        for_each_position(size, [&](Position at) {
            if (!world.has_wall(at, side) || world.has_wall(moved(at, opposite(along)), side)) return;
            int run = 0;
            for (Position next = at; world.has_wall(next, side); next = moved(next, along)) ++run;
            data += formatted("M{} {}{}{}", at.column * cell_units, at.row * cell_units,
                              side == Direction::up ? 'h' : 'v', run * cell_units);
        });
    }
    return data;
}

std::string grid_lines(Size size) {
    constexpr int most_ruled = 128;
    if (size.rows > most_ruled || size.columns > most_ruled) return "";
    std::string data;
    for (int row = 1; row < size.rows; ++row)
        data += formatted("M0 {}h{}", row * cell_units, size.columns * cell_units);
    for (int column = 1; column < size.columns; ++column)
        data += formatted("M{} 0v{}", column * cell_units, size.rows * cell_units);
    return formatted(
        R"(<path class="grid" fill="none" stroke="#94a3b8" stroke-opacity=".55" stroke-width=".4" d="{}"/>)",
        data);
}

struct Cells {
    std::map<Layer, std::string> layers;
    std::string letters;
};

void add_row(Cells& cells, const Drawing& drawing, int row, std::string_view symbols) {
    const char mark = drawing.symbols == Symbols::levels ? '+' : '*';
    for (std::size_t column = 0; column < symbols.size(); ++column) {
        const char symbol = symbols[column];
        const Position at = {row, static_cast<int>(column)};
        if ((symbol == 'X' || symbol == mark) && (column == 0 || symbols[column - 1] != symbol)) {
            const Layer layer = symbol == 'X' ? Layer::blocks : Layer::visited;
            cells.layers[layer] +=
                cell_shape(layer, at,
                           static_cast<int>(
                               std::min(symbols.find_first_not_of(symbol, column), symbols.size()) - column));
        }
        if (symbol == mark)
            cells.layers[Layer::marks] += drawing.dots_marks ? cell_shape(Layer::marks, at) : "";
        else if (symbol == '*')
            cells.layers[Layer::dead_ends] += cell_shape(Layer::dead_ends, at);
        else if (symbol == 'o')
            cells.layers[Layer::bagels] += cell_shape(Layer::bagels, at);
        else if (symbol != ' ' && symbol != 'X')
            cells.letters += letter_shape(symbol, at);
    }
}

}  // namespace

std::string_view class_of(Layer layer) {
    return looks[static_cast<std::size_t>(layer)].name;
}

std::string path_element(Layer layer, std::string_view data, bool with_id) {
    if (data.empty() && !with_id) return "";
    return formatted(R"(<path {}class="{}" {} d="{}"/>)",
                     with_id ? formatted(R"(id="{}" )", class_of(layer)) : "", class_of(layer),
                     looks[static_cast<std::size_t>(layer)].attributes, data);
}

std::string cell_shape(Layer layer, Position at, int run) {
    const auto [x, y] = centre_of(at);
    switch (layer) {
        case Layer::bagels: return formatted("M{} {}a5 5 0 1 0 10 0a5 5 0 1 0-10 0z", x - 5, y);
        case Layer::marks: return formatted("M{} {}h.1", x, y);
        case Layer::dead_ends: return formatted("M{} {}l6 6m0-6l-6 6", x - 3, y - 3);
        case Layer::differences: return formatted("M{} {}h16v16h-16z", x - 8, y - 8);
        default:
            return formatted("M{0} {1}h{2}v{3}h-{2}z", at.column * cell_units, at.row * cell_units,
                             run * cell_units, cell_units);
    }
}

std::string letter_shape(char letter, Position at) {
    const auto [x, y] = centre_of(at);
    const std::string back =
        letter == 'S'   ? formatted(R"(<circle cx="{}" cy="{}" r="7" fill="#15803d"/>)", x, y)
        : letter == 'E' ? formatted(R"(<rect x="{}" y="{}" width="13" height="13" rx="1.5" fill="#b45309"/>)",
                                    x - 6.5, y - 6.5)
                        : "";
    return back +
           formatted(
               R"(<text x="{}" y="{}" font-size="9" font-weight="700" text-anchor="middle" fill="{}">{}</text>)",
               x, y + 3.25, back.empty() ? "#dc2626" : "#fff", markup_text({&letter, 1}));
}

std::string buggle_shape(Position at, Direction heading) {
    const std::string transform =
        formatted("translate({} {})rotate({})", centre_of(at).x, centre_of(at).y, 90 * index_of(heading));
    return formatted(
        R"(<path class="buggle" transform="{}" fill="#dc2626" stroke="#fff" stroke-width=".8" stroke-linejoin="round" d="M0-5.5L4.5 4.5L0 2.3L-4.5 4.5z"/>)",
        transform);
}

Drawing drawing_of(const Scene& scene) {
    return {scene.world,
            [scene](int row, std::string& symbols) {
                scene.fill_symbols({row, 0}, symbols);
            },
            scene.symbols, scene.symbols == Symbols::buggles ? scene.buggle() : std::nullopt,
            scene.heading()};
}

void write_shapes(Sink& out, const Drawing& drawing) {
    const Size size = drawing.world.size();
    Cells cells;
    std::string symbols(size.columns, ' ');
    for (int row = 0; row < size.rows; ++row) {
        drawing.fill_row(row, symbols);
        add_row(cells, drawing, row, symbols);
    }
    out << formatted(R"(<rect class="floor" width="{}" height="{}" fill="#fff"/>)", size.columns * cell_units,
                     size.rows * cell_units);
    for (const auto& [layer, data] : cells.layers) out << path_element(layer, data);
    out << drawing.overlay << grid_lines(size) << path_element(Layer::walls, wall_data(drawing.world))
        << cells.letters;
    if (drawing.buggle) out << buggle_shape(*drawing.buggle, drawing.heading);
}

}  // namespace mazewalk::svg
