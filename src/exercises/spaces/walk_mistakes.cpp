#include <algorithm>

#include "exercises/walks/diagnose/catalogue.hpp"
#include "maze/render/names.hpp"
#include "maze/world/world.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

/// The path is right, but the cell that `pick` takes from it has lost its mark.
void add_lost_mark(Catalogue& known, std::string detail, std::size_t (*pick)(std::size_t cells, bool found)) {
    known.misdrawn(
        {"cell-not-marked", "one cell of the path not marked", std::move(detail)},
        [symbols = known.task.symbols(), pick](Map& map, const World&, const std::optional<Walk>& walk) {
            std::vector<Position> path;
            walk->for_each_on_path([&](Position at) { path.push_back(at); });
            const std::size_t index = pick(path.size(), walk->outcome == Outcome::found);
            if (index < path.size() && map.at(path[index]) == symbols.path)
                map.set(path[index], symbols.free);
        });
}

void add_marking_mistakes(Catalogue& known) {
    add_lost_mark(known, "The cell where the walk gets stuck is part of the path.",
                  [](std::size_t cells, bool) { return cells - 1; });
    add_lost_mark(known, "The last cell before the end is part of the path.",
                  [](std::size_t cells, bool found) { return found ? cells - 2 : cells; });
    add_lost_mark(known, "The last free cell that the walk enters is part of the path.",
                  [](std::size_t cells, bool found) { return cells - (found ? 2 : 1); });
    add_lost_mark(known, "The first cell after the start is part of the path.",
                  [](std::size_t, bool) { return std::size_t{1}; });
    const CellSymbols& symbols = known.task.symbols();
    known.replacing(path_not_marked(symbols), symbols.path, symbols.free);
}

void add_edge_mistakes(Catalogue& known) {
    // Each edge alone, and the two that one wrong comparison shuts together.
    for (const unsigned sides : {1U, 2U, 4U, 8U, 6U, 9U}) {
        const auto is_shut = [=](Direction side) { return (sides >> index_of(side) & 1) != 0; };
        std::vector<std::string_view> names;
        for (const Direction side : clockwise)
            if (is_shut(side)) names.push_back(edge_names[index_of(side)]);
        const Mistake mistake = {
            "edge-avoided", "a bounds check off by one",
            formatted("Your walk never steps into {}; rows and columns go from 0 to {} - 1.",
                      join(names, " or "), known.task.exercise().building.size_macro)};
        const auto is_at_edge = [=](const World& world, Position at, Direction side) {
            return is_shut(side) && !world.size().holds(moved(at, side));
        };
        known.barring(mistake, [=](const World& world, Position from, Direction step) {
            return is_at_edge(world, moved(from, step), step);
        });
        known.barring(mistake, [=](const World& world, Position from, Direction step) {
            return std::ranges::any_of(
                clockwise, [&](Direction side) { return is_at_edge(world, moved(from, step), side); });
        });
    }
}

void add_fixed_size_mistakes(Catalogue& known) {
    const int size = known.task.exercise().size;
    const Mistake mistake = fixed_size(known.task.exercise(),
                                       formatted("Your walk keeps to the first {} rows and columns.", size));
    known.barring(mistake, [=](const World&, Position from, Direction step) {
        return !Size{size, size}.holds(moved(from, step));
    });
    known.barring(mistake, [=](const World&, Position from, Direction step) {
        return (step == Direction::down && from.row + 1 >= size) ||
               (step == Direction::right && from.column + 1 >= size);
    });
}

void add_step_mistakes(Catalogue& known) {
    for (const Direction direction : clockwise)
        known.barring(missing_direction(formatted("Your walk never steps {}.", name_of(direction))),
                      [=](const World&, Position, Direction step) { return step == direction; });
    known.barring(missing_direction("Your walk never steps up or left."),
                  [](const World&, Position, Direction step) {
                      return step == Direction::up || step == Direction::left;
                  });
    known.barring(
        {"end-not-free", "the end treated as a block",
         "The walk may step onto the end, as onto a free cell."},
        [](const World& world, Position from, Direction step) { return world.is_goal(moved(from, step)); });
}

/// Blocks stop the walk except on steps for which `blind` holds. It may or may not draw over them.
void add_blindness(Catalogue& known, std::string_view when, const Behaviour::StepTest& blind) {
    const auto redraw_blocks = [block = known.task.symbols().block](Map& map, const World& world,
                                                                    const std::optional<Walk>&) {
        for (const Position at : blocks_of(world)) map.set(at, block);
    };
    for (const bool keeps_blocks : {false, true})
        known.add(through_block(formatted("Your program does not look for a block {}.", when)),
                  [=](Behaviour& program) {
                      program.overlooks_blocks_on.push_back(blind);
                      if (keeps_blocks)
                          program.misdrawings.insert(program.misdrawings.begin(), redraw_blocks);
                  });
}

void add_block_mistakes(Catalogue& known) {
    add_blindness(known, "at all", [](const World&, Position, Direction) { return true; });
    for (const Direction direction : clockwise)
        add_blindness(known, formatted("when stepping {}", name_of(direction)),
                      [=](const World&, Position, Direction step) { return step == direction; });
    for (const bool upright : {true, false})
        add_blindness(known, upright ? "when changing rows" : "when changing columns",
                      [=](const World&, Position, Direction step) { return is_upright(step) == upright; });
    if (!known.task.walker()->has_first_axis) return;
    const bool rows_first = known.rules().rows_first;
    for (const bool in_line : {true, false})
        add_blindness(known,
                      !in_line     ? "when sidestepping"
                      : rows_first ? "in the end's row"
                                   : "in the end's column",
                      [=](const World& world, Position from, Direction step) {
                          const Position end = *world.first_goal();
                          return is_upright(step) != rows_first &&
                                 (rows_first ? from.row == end.row : from.column == end.column) == in_line;
                      });
}

void add_direction_mistakes(Catalogue& known) {
    using Step = std::optional<Direction>;
    const bool rows_first = known.rules().rows_first;
    const std::string_view first = rows_first ? "row" : "column";
    const std::string_view second = rows_first ? "column" : "row";
    known.with_rules(
        {rows_first ? "columns-first" : "rows-first",
         rows_first ? "columns before rows" : "rows before columns",
         formatted("The walk should reach the end's {} first, and only then its {}.", first, second)},
        [=](Rules& rules) { rules.rows_first = !rows_first; });
    known.with_rules(no_sidestep(known.rules()),
                     [](Rules& rules) { rules.sidestep = [](Step, Direction) { return Step(); }; });
    constexpr std::array<Sidestep, 5> wrong_sidesteps = {
        [](Step, Direction higher) { return Step(higher); },
        [](Step, Direction higher) { return Step(opposite(higher)); },
        [](Step right, Direction higher) { return right ? Step(higher) : right; },
        [](Step right, Direction higher) { return right ? Step(opposite(higher)) : right; },
        [](Step right, Direction) { return right ? Step(opposite(*right)) : right; }};
    for (const Sidestep sidestep : wrong_sidesteps)
        known.with_rules(
            {"sidestep-direction", "a sidestep in the wrong direction",
             formatted("The sidestep goes towards the end's {}, whichever side that is on.", second)},
            [=](Rules& rules) { rules.sidestep = sidestep; });
}

void add_neighbour_mistakes(Catalogue& known) {
    add_other_orders(known, &Rules::neighbour_order, direction_names);
    const bool has_priority = known.rules().end_has_priority;
    known.with_rules(has_priority ? Mistake{"end-passed-by", "the end not given priority",
                                            "As soon as the end is a neighbour, the walk steps onto it."}
                                  : end_priority(),
                     [=](Rules& rules) { rules.end_has_priority = !has_priority; });
    const Mistake revisited = {"start-revisited", "walking back through the start",
                               "The start counts as visited."};
    known.with_rules(revisited, [](Rules& rules) { rules.start_is_visited = false; });
    if (known.task.walker()->backtracks)
        known.with_rules(revisited, [](Rules& rules) { rules.start_stays_free = true; });
}

void add_dead_end_mistakes(Catalogue& known) {
    const CellSymbols symbols = known.task.symbols();
    const Walker* twin = find_walker(known.task.walker()->twin);
    if (known.task.walker()->backtracks) {
        for (const char drawn : {symbols.path, symbols.free})
            known.replacing(
                {"dead-ends-unmarked", "dead ends not marked",
                 formatted("A cell that the walk backs out of is drawn as '{}'.", symbols.dead_end)},
                symbols.dead_end, drawn);
        known.add({"no-backtracking", "no backtracking",
                   "At a dead end the walk goes back a cell and tries its next neighbour."},
                  [=](Behaviour& program) { program.walker = twin; });
        return;
    }
    for (const char drawn : {symbols.path, symbols.dead_end, symbols.free})
        known.add({"backtracks", "backtracking where the walk should stop",
                   "At a dead end the walk stops; return after the first recursive call."},
                  [=](Behaviour& program) {
                      program.walker = twin;
                      program.misdrawings.insert(program.misdrawings.begin(),
                                                 [=](Map& map, const World&, const std::optional<Walk>&) {
                                                     map.replace(symbols.dead_end, drawn);
                                                 });
                  });
}

}  // namespace

void add_walk_mistakes(Catalogue& known) {
    const Walker& walker = *known.task.walker();
    if (walker.has_first_axis) add_direction_mistakes(known);
    if (walker.has_neighbour_order) add_neighbour_mistakes(known);
    if (!walker.twin.empty()) add_dead_end_mistakes(known);
    add_marking_mistakes(known);
    add_step_mistakes(known);
    if (known.task.exercise().has_fixed_size()) {
        add_edge_mistakes(known);
        add_fixed_size_mistakes(known);
    }
    add_block_mistakes(known);
}

}  // namespace mazewalk
