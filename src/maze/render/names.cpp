#include "maze/render/names.hpp"

#include "support/format.hpp"

namespace mazewalk {
namespace {

std::string_view reason_before_direction(LoggedStep step) {
    // Where columns come first, the first three rules go the other way round.
    const bool upright = is_upright(step.direction);
    switch (step.rule) {
        case Rule::row_step:
            return upright ? "towards the end's row, step" : "towards the end's column, step";
        case Rule::sidestep: return upright ? "column step blocked, sidestep" : "row step blocked, sidestep";
        case Rule::column_step: return upright ? "in the end's column, step" : "in the end's row, step";
        case Rule::end_first: return "the end is a neighbour, step";
        case Rule::first_free_neighbour: return "first free neighbour, step";
        case Rule::dead_end: return "dead end, go back";
        case Rule::bagel_ahead: return "bagel ahead, step";
        case Rule::bagel_left: return "bagel on her left, step";
        case Rule::bagel_right: return "bagel on her right, step";
        case Rule::bagel_behind: return "bagel behind her, step";
        case Rule::hand_side_open: return "open on her hand's side, turn and step";
        case Rule::ahead_open: return "wall on her hand's side, step";
        case Rule::no_wall_in_reach: return "no wall to hold yet, walk on";
        case Rule::other_side_open: return "wall ahead, turn away and step";
        case Rule::nearer_the_goal: return "first way that stays on a shortest route, step";
        case Rule::straight_is_shortest:
        case Rule::diagonal_is_shortest: return "along a shortest route, step";
        case Rule::turn_back: return "no way on, turn round and step";
    }
    return {};
}

}  // namespace

std::string_view name_of(Direction direction) {
    return direction_names[index_of(direction)];
}

std::string_view name_of(Outcome outcome) {
    switch (outcome) {
        case Outcome::found: return "found";
        case Outcome::stuck: return "stuck";
        case Outcome::no_path: return "no-path";
        case Outcome::all_eaten: return "all-eaten";
        case Outcome::lost_trail: return "lost-trail";
        case Outcome::out_of_moves: return "out-of-moves";
        case Outcome::circling: return "circling";
    }
    return {};
}

std::string reason_for(LoggedStep step, const WayNames& ways) {
    const std::string reason =
        formatted("{} {}", reason_before_direction(step), ways[index_of(step.direction)]);
    return step.step().is_diagonal ? formatted("{} and {}", reason, ways[index_of(right_of(step.direction))])
                                   : reason;
}

std::string row_column(Position at) {
    return formatted("({}, {})", at.row, at.column);
}

std::string buggle_place(Position at, Size size) {
    return formatted("({}, {})", at.column + 1, size.rows - at.row);
}

}  // namespace mazewalk
