#include <algorithm>
#include <utility>

#include "assets/assets.hpp"
#include "maze/render/pictures.hpp"
#include "maze/render/scene.hpp"
#include "maze/render/svg_map.hpp"
#include "support/format.hpp"

namespace mazewalk {
namespace {

using svg::cell_units;
using svg::Layer;

constexpr int most_numbered = 40;
/// Past this many cells a side, a cell is a few pixels, and thin lines and letters would vanish.
constexpr int most_detailed = 100;

int longer_side(const Scene& scene) {
    return std::max(scene.world.size().rows, scene.world.size().columns);
}

/// The levels count rows and columns from 0 at the top; buggles count from 1 at the bottom.
std::string axis_numbers(const Scene& scene) {
    const Size size = scene.world.size();
    const bool levels = scene.symbols == Symbols::levels;
    std::string shapes = R"(<g class="label" font-size="5.5" text-anchor="middle" fill="#64748b">)";
    for (int column = 0; column < size.columns; ++column)
        shapes += formatted(R"(<text x="{}" y="{}">{}</text>)", svg::centre_of({0, column}).x,
                            levels ? -4 : size.rows * cell_units + 8, levels ? column : column + 1);
    for (int row = 0; row < size.rows; ++row)
        shapes += formatted(R"(<text x="-6" y="{}">{}</text>)", svg::centre_of({row, 0}).y + 2,
                            levels ? row : size.rows - row);
    return shapes + "</g>";
}

/// A shape of the top left cell, moved to `centre`, and on a huge map made large enough to see.
std::string enlarged(const Scene& scene, svg::Point centre, std::string_view shape) {
    return formatted(R"svg(<g transform="translate({} {})scale({})translate(-10 -10)">{}</g>)svg", centre.x,
                     centre.y, longer_side(scene) > most_detailed ? longer_side(scene) / 24 : 1, shape);
}

/// A huge map gets heavier lines, and its start and first goal are enlarged.
std::string emphasis(const Scene& scene) {
    std::string shapes = formatted("<style>{}</style>", assets::huge_map_css);
    for (const auto& [at, letter] :
         {std::pair(scene.world.start, 'S'), std::pair(scene.world.first_goal(), 'E')}) {
        if (!at) continue;
        shapes += enlarged(scene, svg::centre_of(*at),
                           letter == 'E' && scene.symbols == Symbols::buggles
                               ? svg::path_element(Layer::bagels, svg::cell_shape(Layer::bagels, {}))
                               : svg::letter_shape(letter, {}));
    }
    return shapes;
}

std::vector<svg::LegendEntry> legend_for(const Scene& scene) {
    const auto cell = [](Layer layer) { return svg::path_element(layer, svg::cell_shape(layer, {})); };
    const World& world = scene.world;
    const bool levels = scene.symbols == Symbols::levels;
    bool has_blocks = false;
    bool has_dead_ends = false;
    for_each_position(world.size(), [&](Position at) {
        has_blocks = has_blocks || world.is_blocked(at);
        has_dead_ends =
            has_dead_ends || (scene.walk != nullptr && scene.walk->dead_ends.contains(world.cell(at)));
    });
    std::vector<svg::LegendEntry> legend;
    if (world.start)
        legend.push_back({levels ? svg::letter_shape('S', {}) : svg::buggle_shape({}, scene.heading()),
                          levels ? "start" : "buggle"});
    if (world.goal_count() > 0)
        legend.push_back(
            {levels ? svg::letter_shape('E', {}) : cell(Layer::bagels), levels ? "end" : "bagel"});
    if (has_blocks) legend.push_back({svg::path_element(Layer::blocks, "M2 2h16v16h-16z"), "block"});
    if (world.has_thin_walls()) legend.push_back({svg::path_element(Layer::walls, "M2 10h16"), "wall"});
    if (scene.walk == nullptr) return legend;
    legend.push_back({(levels ? cell(Layer::visited) : "") + svg::path_element(Layer::route, "M1 10h18") +
                          svg::path_element(Layer::arrows, "M13 10l-5-3v6z"),
                      "path"});
    if (!levels)
        legend.push_back(
            {cell(Layer::visited) + cell(Layer::marks), scene.walk->bagels_eaten > 0 ? "eaten" : "mark"});
    if (has_dead_ends) legend.push_back({cell(Layer::dead_ends), "dead end"});
    return legend;
}

svg::Figure framed(const Scene& scene, const svg::Drawing& drawing, std::string_view title,
                   std::string_view sentence) {
    const Size size = scene.world.size();
    const int side = longer_side(scene);
    const int border = side > most_detailed ? side / 3 : side <= most_numbered ? 12 : 3;
    Sink shapes;
    shapes << R"(<g class="map">)";
    svg::write_shapes(shapes, drawing);
    shapes << (side <= most_numbered  ? axis_numbers(scene)
               : side > most_detailed ? emphasis(scene)
                                      : "")
           << "</g>";
    const double cell_pixels = std::clamp(760.0 / side, 2.0, 64.0);
    return {std::string(title),
            std::string(sentence),
            shapes.take(),
            -border,
            -border,
            size.columns * cell_units + 2 * border,
            size.rows * cell_units + 2 * border,
            cell_pixels / cell_units,
            legend_for(scene)};
}

std::string actor_shape(const Scene& scene) {
    const std::string shape =
        scene.symbols == Symbols::buggles
            ? svg::buggle_shape({}, Direction::up)
            : R"(<circle cx="10" cy="10" r="8.3" fill="none" stroke="#dc2626" stroke-width="1.8"/>)";
    return formatted(R"(<g id="actor">{}</g>)", enlarged(scene, {}, shape));
}

}  // namespace

svg::Figure figure_of(const Scene& scene, std::string_view title, std::string_view sentence) {
    svg::Drawing drawing = svg::drawing_of(scene);
    if (scene.walk != nullptr) {
        std::vector<GridStep> steps(scene.walk->steps());
        for (std::size_t i = 0; i < steps.size(); ++i) steps[i] = scene.walk->step(i);
        svg::RoutePen pen(scene.walk->start, steps);
        svg::RoutePen::Stroke all;
        for (const GridStep step : steps) {
            const svg::RoutePen::Stroke stroke = pen.step(step);
            all.line += stroke.line;
            all.arrow += stroke.arrow;
        }
        drawing.overlay =
            svg::path_element(Layer::route, all.line) + svg::path_element(Layer::arrows, all.arrow);
        drawing.dots_marks = scene.symbols == Symbols::buggles && longer_side(scene) <= most_detailed;
    }
    const std::optional<Position> buggle = std::exchange(drawing.buggle, std::nullopt);
    svg::Figure figure = framed(scene, drawing, title, sentence);
    if (buggle)
        figure.shapes += enlarged(scene, svg::centre_of(*buggle), svg::buggle_shape({}, scene.heading()));
    return figure;
}

Film film_of(const Scene& scene, std::string_view title, std::string_view sentence) {
    const Walk& walk = *scene.walk;
    std::vector<GridStep> steps(walk.log.size());
    std::ranges::transform(walk.log, steps.begin(), &LoggedStep::step);
    svg::RoutePen pen(walk.start, steps);
    const bool detailed = longer_side(scene) <= most_detailed;

    Film film;
    Playback playback(scene);
    do {
        const auto shapes_of_marked = [&](Layer layer) {
            std::string data;
            for (const Position at : playback.marked) data += svg::cell_shape(layer, at);
            return data;
        };
        const svg::RoutePen::Stroke stroke =
            playback.step() > 0 ? pen.step(steps[playback.step() - 1]) : svg::RoutePen::Stroke{};
        // On a huge map the heavy line stands for the marks, unless they must cover eaten bagels.
        if (detailed || walk.bagels_eaten > 0) grow(film, Layer::visited, shapes_of_marked(Layer::visited));
        if (detailed && scene.symbols == Symbols::buggles)
            grow(film, Layer::marks, shapes_of_marked(Layer::marks));
        grow(film, Layer::dead_ends,
             playback.given_up ? svg::cell_shape(Layer::dead_ends, *playback.given_up) : "");
        grow(film, Layer::route, stroke.line);
        grow(film, Layer::arrows, stroke.arrow);
        add_frame(film, *playback.scene().buggle(), playback.scene().heading(), playback.reason());
    } while (playback.advance());
    set_backdrop(film, scene, scene.world, "", title, sentence);
    return film;
}

void grow(Film& film, Layer layer, std::string_view more) {
    Film::GrowingPath& path = film.paths[std::string(svg::class_of(layer))];
    path.data += more;
    path.growth.push_back(static_cast<int>(more.size()));
}

void add_frame(Film& film, Position at, Direction heading, std::string caption) {
    const svg::Point centre = svg::centre_of(at);
    film.poses.insert(film.poses.end(), {centre.x, centre.y, static_cast<int>(index_of(heading))});
    film.captions.push_back(std::move(caption));
}

void add_failure(Film& film, std::string caption) {
    const std::vector<int> pose(film.poses.end() - 3, film.poses.end());
    film.poses.insert(film.poses.end(), pose.begin(), pose.end());
    for (auto& [id, path] : film.paths) path.growth.push_back(0);
    film.failures.push_back(film.captions.size());
    film.captions.push_back(std::move(caption));
}

void set_backdrop(Film& film, const Scene& scene, const World& floor, std::string overlay,
                  std::string_view title, std::string_view sentence) {
    svg::Drawing drawing = svg::drawing_of({floor, nullptr, scene.symbols});
    drawing.buggle.reset();
    drawing.overlay = std::move(overlay);
    for (const Layer layer : {Layer::visited, Layer::marks, Layer::dead_ends, Layer::route, Layer::arrows})
        drawing.overlay += svg::path_element(layer, "", true);
    film.figure = framed(scene, drawing, title, sentence);
    film.figure.shapes += actor_shape(scene);
    if (scene.symbols == Symbols::buggles)
        film.figure.legend.push_back({svg::path_element(Layer::route, "M10 19v-11") +
                                          svg::path_element(Layer::arrows, "M10 1l-5 9h10z"),
                                      "north"});
}

}  // namespace mazewalk
