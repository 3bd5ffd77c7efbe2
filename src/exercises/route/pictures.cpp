#include <algorithm>

#include "exercises/route/judge.hpp"
#include "exercises/showing.hpp"
#include "maze/render/svg_map.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk::route {
namespace {

/// The part of a maze that is drawn.
struct Window {
    Position first;
    Size size;
};

Window window_around(Position middle, Size whole) {
    constexpr int most_cells = 20;
    const Size size = {std::min(whole.rows, most_cells), std::min(whole.columns, most_cells)};
    return {{std::clamp(middle.row - most_cells / 2, 0, whole.rows - size.rows),
             std::clamp(middle.column - most_cells / 2, 0, whole.columns - size.columns)},
            size};
}

struct Sketch {
    std::string caption;
    Traced traced;
};

Lines text_rows(const Question& question, const Window& window, const Traced& traced) {
    const Terrain& maze = question.maze;
    const bool has_digits = question.forms.mazes.has_digits();
    const std::size_t width = has_digits ? 2 : 1;
    Lines rows(window.size.rows);
    for_each_position(window.size, [&](Position place) {
        const Position at = window.first + place;
        rows[place.row] += at == maze.start                  ? 'S'
                           : at == maze.end                  ? 'E'
                           : has_digits || !maze.is_free(at) ? maze[at]
                                                             : '.';
        rows[place.row].append(width - 1, ' ');
    });
    const auto mark = [&](Position at, char symbol) {
        const Position place = at - window.first;
        if (window.size.holds(place) && !maze.is_an_end(at))
            rows[place.row][width * (place.column + 1) - 1] = symbol;
    };
    for (const Position at : traced.route.empty() ? traced.marks : traced.route) mark(at, '*');
    if (traced.flaw && traced.flaw->at) mark(*traced.flaw->at, '!');
    return rows;
}

std::string shapes_of(const Question& question, const Window& window, const Traced& traced) {
    const Terrain& maze = question.maze;
    const World blank(window.size);
    svg::Drawing drawing{blank, [&](int row, std::string& symbols) {
                             for (int column = 0; column < window.size.columns; ++column) {
                                 const Position at = window.first + Position{row, column};
                                 symbols[column] = at == maze.start   ? 'S'
                                                   : at == maze.end   ? 'E'
                                                   : maze.is_free(at) ? ' '
                                                                      : 'X';
                             }
                         }};
    std::string line, cells;
    for (bool is_drawing = false; const Position at : traced.route.empty() ? traced.marks : traced.route) {
        const Position place = at - window.first;
        const bool was_drawing = std::exchange(is_drawing, window.size.holds(place));
        if (is_drawing && maze.is_free(at)) cells += svg::cell_shape(svg::Layer::visited, place);
        if (is_drawing)
            line += formatted("{}{} {}", was_drawing && !traced.route.empty() ? 'L' : 'M',
                              svg::centre_of(place).x, svg::centre_of(place).y) +
                    (traced.route.empty() ? "h.1" : "");
    }
    drawing.overlay = svg::path_element(svg::Layer::visited, cells) +
                      svg::path_element(traced.route.empty() ? svg::Layer::marks : svg::Layer::route, line);
    for_each_position(question.forms.mazes.has_digits() ? window.size : Size(), [&](Position place) {
        if (maze.is_free(window.first + place))
            drawing.overlay += formatted(R"(<text class="label" x="{}" y="{}" font-size="7">{}</text>)",
                                         place.column * svg::cell_units + 2, place.row * svg::cell_units + 7,
                                         maze[window.first + place]);
    });
    Sink shapes;
    svg::write_shapes(shapes, drawing);
    if (traced.flaw && traced.flaw->at && window.size.holds(*traced.flaw->at - window.first))
        shapes << svg::path_element(
            svg::Layer::differences,
            svg::cell_shape(svg::Layer::differences, *traced.flaw->at - window.first));
    return shapes.take();
}

}  // namespace

void draw_routes(const Question& question, const Judged& judged, Advice& advice) {
    const Terrain& maze = question.maze;
    const Traced& own = judged.traced;
    const Window window = window_around(
        own.flaw && own.flaw->at && maze.size.holds(*own.flaw->at) ? *own.flaw->at : maze.start, maze.size);
    std::vector<Sketch> sketches;
    if (!judged.right_route.empty()) sketches.push_back({"a right route", {judged.right_route}});
    if (!own.route.empty() || !own.marks.empty()) sketches.push_back({"your route", own});
    if (sketches.empty()) sketches.push_back({"the maze"});

    std::vector<std::pair<std::string, std::string>> figures;
    Lines lines(window.size.rows + 1);
    for (const auto& [caption, traced] : sketches) {
        figures.emplace_back(caption, shapes_of(question, window, traced));
        Lines rows = text_rows(question, window, traced);
        const std::size_t width = std::max(caption.size(), rows[0].size()) + 3;
        rows.insert(rows.begin(), caption);
        for (std::size_t i = 0; i < rows.size(); ++i) lines[i] += formatted("{:{}}", rows[i], width);
    }
    advice.pictures = figures_html(window.size, figures);
    const bool is_whole = window.size == maze.size;
    if (!is_whole)
        advice.explanation += formatted(
            "The picture shows only the cells from {} to {}.", question.name_of(window.first),
            question.name_of(window.first + Position{window.size.rows - 1, window.size.columns - 1}));
    // Two maps side by side need no third and fourth.
    if (is_whole && has(question.forms.found, Slot::map)) return;
    for (const std::string& line : lines) advice.drawing += formatted("{}\n", trim_right(line));
}

}  // namespace mazewalk::route
