#include "maze/walk/traveller.hpp"
#include "maze/walk/walkers.hpp"

namespace mazewalk {
namespace {

std::optional<Direction> towards(int from, int to, Direction lower, Direction higher) {
    if (from == to) return std::nullopt;
    return to < from ? lower : higher;
}

}  // namespace

Walk simple_directions(const World& world, const Rules& rules) {
    const Position end = *world.first_goal();
    Traveller walker(world, rules);
    for (Position at = walker.position(); at != end; at = walker.position()) {
        std::optional<Direction> row_step = towards(at.row, end.row, Direction::up, Direction::down);
        std::optional<Direction> column_step =
            towards(at.column, end.column, Direction::left, Direction::right);
        if (!rules.rows_first) std::swap(row_step, column_step);
        if (row_step)
            column_step = rules.sidestep(column_step, rules.rows_first ? Direction::right : Direction::down);

        if (row_step && walker.can_step(*row_step))
            walker.step(*row_step, Rule::row_step);
        else if (!column_step || !walker.can_step(*column_step))
            return walker.finish(Outcome::stuck);
        else
            walker.step(*column_step, row_step ? Rule::sidestep : Rule::column_step);
        walker.mark();
    }
    return walker.finish(Outcome::found);
}

}  // namespace mazewalk
