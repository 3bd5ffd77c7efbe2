#include <utility>

#include "exercises/walks/diagnose/catalogue.hpp"
#include "maze/world/world.hpp"

namespace mazewalk {
namespace {

Position swapped(Position at) {
    return {at.column, at.row};
}

/// Nothing if a block would land on the start or the end.
std::optional<World> transposed(const World& world, bool ends_too, bool blocks_too) {
    if (world.size().rows != world.size().columns || world.has_thin_walls()) return std::nullopt;
    World result(world.size());
    result.start = ends_too ? swapped(*world.start) : *world.start;
    result.add_goal(ends_too ? swapped(*world.first_goal()) : *world.first_goal());
    for (const Position at : blocks_of(world)) result.block(blocks_too ? swapped(at) : at);
    if (result.is_blocked(*result.start) || result.is_blocked(*result.first_goal())) return std::nullopt;
    return result;
}

/// Characters that the exercise does not have need no entry: SymbolTally finds them.
void add_merged_symbols(Catalogue& known) {
    const CellSymbols& symbols = known.task.symbols();
    for (const char right : known.task.alphabet()) {
        for (const char drawn : known.task.alphabet()) {
            const bool is_end = symbols.is_start_or_end(right);
            const bool has_own_name = (drawn == symbols.free && !is_end) ||
                                      (right == symbols.dead_end && drawn == symbols.path) ||
                                      (is_end && symbols.is_mark(drawn) && known.task.walker() != nullptr);
            if (drawn != right && right != symbols.free && !has_own_name)
                known.replacing(wrong_symbols(symbols, {&right, 1}, {&drawn, 1}), right, drawn);
        }
    }
}

}  // namespace

void add_map_mistakes(Catalogue& known) {
    known.misread(rows_columns_swapped("Each pair in the input is a row, then a column."),
                  [](const World& world) { return transposed(world, true, true); });
    known.misread(rows_columns_swapped("A block is given as a row, then a column."),
                  [](const World& world) { return transposed(world, false, true); });
    known.misread(rows_columns_swapped("The start and the end are each a row, then a column."),
                  [](const World& world) { return transposed(world, true, false); });
    known.misdrawn(rows_columns_swapped("The map is printed as MAP[column][row]."),
                   [](Map& map, const World& world, const std::optional<Walk>&) {
                       if (!map.frame.empty() || world.size().rows != world.size().columns) return;
                       const Map before = map;
                       for_each_position(world.size(),
                                         [&](Position at) { map.set(at, before.at(swapped(at))); });
                   });
    known.misread(
        {"start-end-swapped", "the start and the end swapped", "The start comes first in the input."},
        [](World world) {
            const Position start = *std::exchange(world.start, world.first_goal());
            world.clear_goals();
            world.add_goal(start);
            return world;
        });
    const auto keeping = [&](std::string detail, bool (*keep)(std::int64_t index, std::int64_t count)) {
        known.misread({"blocks-missing", "blocks left out of the map", std::move(detail)},
                      [keep](const World& world) {
                          const std::int64_t count = std::ssize(blocks_of(world));
                          std::int64_t index = 0;
                          return rebuilt(world, {.block = [&](Position) { return keep(index++, count); }});
                      });
    };
    keeping("The last block is not read; check the loop's bounds.",
            [](auto index, auto count) { return index < count - 1; });
    keeping("The first block is lost; check the loop's bounds.", [](auto index, auto) { return index > 0; });
    keeping("Only the first block is read.", [](auto index, auto) { return index == 0; });
    keeping("No block is placed.", [](auto, auto) { return false; });
    add_merged_symbols(known);
}

}  // namespace mazewalk
