#include "diagnose/parting.hpp"

#include "render/names.hpp"
#include "support/format.hpp"

namespace mazewalk {

std::string where_walks_part(const Sample& sample, const std::optional<Prediction>& reproduced) {
    const Task& task = sample.task();
    const World& world = sample.world();
    const Map& expected = sample.expected().map;
    const Map& actual = sample.actual().map;
    if (task.walker() == nullptr || !sample.follows_rules() || actual == expected ||
        !actual.has_size(world.size()))
        return "";
    const Walk walk = *task.walk(world);
    const CellSymbols& symbols = task.symbols();

    // Without the program's own steps, only a missing mark shows where it left the right walk.
    Position at = walk.start;
    for (std::size_t step = 0; step < walk.log.size(); ++step) {
        const Direction direction = walk.log[step].direction;
        const Position next = moved(at, direction);
        const bool parts =
            reproduced ? step >= reproduced->log.size() || reproduced->log[step].direction != direction
                       : actual.at(next) == symbols.free && expected.at(next) != symbols.free;
        if (parts)
            return formatted("The walks part {} step {}, in {}. The rule there: {}.",
                             reproduced ? "at" : "by", step + 1, task.place_name(world, at),
                             reason_for(walk.log[step]));
        at = next;
    }
    bool goes_on = false;
    for_each_position(world.size(), [&](Position cell) {
        goes_on = goes_on || (symbols.is_mark(actual.at(cell)) &&
                              (expected.at(cell) == symbols.free || expected.at(cell) == symbols.block));
    });
    if (!goes_on || (reproduced && reproduced->log.size() == walk.log.size())) return "";
    return formatted("The right walk ends after step {}, in {} ({}), but more cells are marked.",
                     walk.log.size(), task.place_name(world, at), name_of(walk.outcome));
}

}  // namespace mazewalk
