#include "exercises/old/map_figures.hpp"

#include <tuple>

#include "maze/render/svg_map.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

/// In the usual symbols, which pictures know. A wrong symbol must not pass for one of those.
Map in_usual_symbols(Map map, const Task& task) {
    const CellSymbols usual = usual_symbols(task.style());
    for (std::string& row : map.cells)
        for (char& symbol : row)
            symbol = contains(task.alphabet(), symbol)
                         ? task.symbols().translated(symbol, usual, symbol)
                         : usual.translated(symbol, {'?', '?', '?', '?', '?', '?'}, symbol);
    return map;
}

std::string shapes_of(const World& world, Symbols style, const Map& map, std::string_view differences) {
    svg::Drawing drawing{world,
                         [&](int row, std::string& symbols) {
                             for (int column = 0; column < std::ssize(symbols); ++column)
                                 symbols[column] = map.at({row, column});
                         },
                         style};
    if (const auto buggle = map.buggle()) std::tie(drawing.buggle, drawing.heading) = *buggle;
    Sink shapes;
    svg::write_shapes(shapes, drawing);
    shapes << svg::path_element(svg::Layer::differences, differences);
    return shapes.take();
}

}  // namespace

std::vector<MapFigure> map_figures(const Task& task, const World& world, const Map& expected,
                                   const Map& actual) {
    const Map right = in_usual_symbols(expected, task);
    const Map given = in_usual_symbols(actual, task);
    const auto right_buggle = right.buggle();
    const auto given_buggle = given.buggle();
    std::string differences;
    for_each_position(world.size(), [&](Position at) {
        const auto is_here = [&](const auto& buggle) { return buggle && buggle->first == at; };
        if (right.at(at) != given.at(at) ||
            (right_buggle != given_buggle && (is_here(right_buggle) || is_here(given_buggle))))
            differences += svg::cell_shape(svg::Layer::differences, at);
    });
    if (differences.empty()) return {};
    return {{"expected", world.size(), shapes_of(world, task.style(), right, "")},
            {"actual", world.size(), shapes_of(world, task.style(), given, differences)}};
}

}  // namespace mazewalk
