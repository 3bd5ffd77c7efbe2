#include <algorithm>

#include "exercises/walks/sample.hpp"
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

Map with_ends_restored(const Task& task, const Map& right, Map given) {
    if (!task.walks_start_to_end()) return given;
    const CellSymbols& symbols = task.symbols();
    for (int row = 0; row < std::ssize(right.cells); ++row)
        for (int column = 0; const char symbol : right.cells[row])
            if (const Position at = {row, column++};
                symbols.is_start_or_end(symbol) && symbols.is_mark(given.at(at)))
                given.set(at, symbol);
    return given;
}

Differences differences_in(const Sample& sample) {
    const Task& task = sample.task();
    const Map& expected = sample.expected().map;
    if (!task.walks_start_to_end() || !sample.actual().map.has_size(sample.world().size()))
        return {.other = true};
    const CellSymbols& symbols = task.symbols();
    const Map actual = with_ends_restored(task, expected, sample.actual().map);
    Differences found{.other = !actual.has_same_frame(expected)};
    for_each_position(sample.world().size(), [&](Position at) {
        const char right = expected.at(at);
        const char given = actual.at(at);
        if (right == given) return;
        if (right == symbols.free && symbols.is_mark(given))
            found.extra_marks.insert(at);
        else if (symbols.is_mark(right) && given == symbols.free)
            found.missing_marks.insert(at);
        else if (right == symbols.block && symbols.is_mark(given))
            found.marked_blocks.insert(at);
        else if (!symbols.is_mark(right) || !symbols.is_mark(given))
            found.other = true;
    });
    return found;
}

bool are_joined_to_start(const Sample& sample, const Places& cells, bool bridged) {
    const World& world = sample.world();
    const auto is_passable = [&](Position at) {
        return world.is_goal(at) || sample.task().symbols().is_mark(sample.actual().map.at(at)) ||
               (bridged && world.is_blocked(at));
    };
    Places joined = {*world.start};
    for (std::vector<Position> pending = {*world.start}; !pending.empty();) {
        const Position at = pending.back();
        pending.pop_back();
        for (const Direction side : clockwise) {
            const Position next = moved(at, side);
            if (world.size().holds(next) && !world.has_wall(at, side) && is_passable(next) &&
                joined.insert(next).second)
                pending.push_back(next);
        }
    }
    return std::ranges::includes(joined, cells);
}

std::optional<Places> detour_in(const Sample& sample) {
    if (!sample.task().level().disputed || !sample.expected().claims(Outcome::stuck)) return std::nullopt;
    const Differences found = differences_in(sample);
    Places reached = found.extra_marks;
    if (sample.actual().claims(Outcome::found)) reached.insert(*sample.world().first_goal());
    const bool goes_on = found.only_adds_marks() && sample.actual().steps() > sample.expected().steps() &&
                         are_joined_to_start(sample, reached);
    return goes_on ? std::optional(found.extra_marks) : std::nullopt;
}

bool is_sound_detour(const Sample& sample) {
    const Places extra = detour_in(sample).value_or(Places());
    const Answer& actual = sample.actual();
    if (extra.empty() || !actual.sentences[0].verdict) return false;
    Map detour = sample.expected().map;
    for (const Position at : extra) detour.set(at, sample.task().symbols().path);
    // It may count more, since a detour can cross its own marks.
    const std::int64_t least_steps =
        *sample.expected().steps() + std::ssize(extra) + (actual.claims(Outcome::found) ? 1 : 0);
    return actual.map == detour && actual.steps() >= least_steps;
}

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
