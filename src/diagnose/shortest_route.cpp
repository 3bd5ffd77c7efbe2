#include "diagnose/shortest_route.hpp"

#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

/// The fewest steps from the start to a goal over the map's marks; nothing if they lead to none.
std::optional<std::int64_t> steps_over_marks(const World& world, Map map, const CellSymbols& symbols) {
    std::vector<Position> front = {*world.start};
    for (std::int64_t steps = 0; !front.empty(); ++steps) {
        for (const Position at : std::exchange(front, {})) {
            if (world.is_goal(at)) return steps;
            for (const Direction side : clockwise) {
                const Position next = moved(at, side);
                if (!world.can_step(world.cell(at), side) ||
                    (map.at(next) != symbols.path && !world.is_goal(next)))
                    continue;
                map.set(next, symbols.free);
                front.push_back(next);
            }
        }
    }
    return std::nullopt;
}

}  // namespace

std::string flaw_in_route(const Sample& sample) {
    const World& world = sample.world();
    const CellSymbols& symbols = sample.task().symbols();
    const Map& right = sample.expected().map;
    const Map& given = sample.actual().map;
    if (!given.has_size(world.size()))
        return formatted("the map should have {} of {}", counted(world.size().rows, "row"),
                         counted(world.size().columns, "cell"));
    if (!given.has_same_frame(right)) return "the map should have the world's walls, but it has others";

    std::string wrong_cell;
    std::int64_t marks = 0;
    const auto unmarked = [&](char symbol) { return symbol == symbols.path ? symbols.free : symbol; };
    for_each_position(world.size(), [&](Position at) {
        marks += given.at(at) == symbols.path ? 1 : 0;
        if (wrong_cell.empty() && unmarked(given.at(at)) != unmarked(right.at(at)))
            wrong_cell = formatted(
                "cell {} is {} in this world, but your map has {}", sample.task().place_name(world, at),
                in_quotes(std::string(1, unmarked(right.at(at)))), in_quotes(std::string(1, given.at(at))));
    });
    if (!wrong_cell.empty() || given == right) return wrong_cell;

    const std::optional<std::int64_t> fewest = steps_over_marks(world, right, symbols);
    const std::optional<std::int64_t> steps = steps_over_marks(world, given, symbols);
    if (!fewest) return "no route leads to a goal, so no cell should be marked";
    if (!steps) return "the marked cells should lead from the start to a goal, but they do not";
    if (*steps > *fewest)
        return formatted("a shortest route takes {}, but yours takes {}", counted(*fewest, "step"), *steps);
    return marks < *steps ? "" : "only the cells of one route should be marked, but your map marks more";
}

}  // namespace mazewalk
