#include "exercises/walks/diagnose/departure.hpp"
#include "maze/render/names.hpp"
#include "support/format.hpp"

namespace mazewalk {
namespace {

std::string situation_before(LoggedStep step) {
    // Where columns come first, the first three rules go the other way round.
    const std::string_view along = is_upright(step.direction) ? "row" : "column";
    const std::string_view across = is_upright(step.direction) ? "column" : "row";
    switch (step.rule) {
        case Rule::row_step: return formatted("with no block in the way to the end's {}", along);
        case Rule::sidestep: return formatted("with a block in the way to the end's {}", across);
        case Rule::column_step: return formatted("in the end's {}", across);
        case Rule::first_free_neighbour: return "with a free neighbour";
        case Rule::end_first: return "next to the end";
        case Rule::dead_end: return "at a dead end";
        case Rule::bagel_ahead: return "with a bagel ahead";
        case Rule::bagel_left: return "with a bagel on the buggle's left";
        case Rule::bagel_right: return "with a bagel on the buggle's right";
        case Rule::bagel_behind: return "with a bagel behind the buggle";
        case Rule::hand_side_open: return "with an opening on the side of the buggle's hand";
        case Rule::ahead_open: return "with a wall on the side of the buggle's hand";
        case Rule::no_wall_in_reach: return "with no wall to hold yet";
        case Rule::other_side_open: return "with a wall ahead";
        case Rule::turn_back: return "with no way on";
        case Rule::nearer_the_goal:
        case Rule::straight_is_shortest:
        case Rule::diagonal_is_shortest: return "to stay on a shortest route";
    }
    return {};
}

std::string_view situation_at_the_end(const Task& task, const World& world, const Walk& walk) {
    if (walk.outcome == Outcome::found) return task.has_buggle() ? "on the bagel" : "on the end";
    if (walk.outcome == Outcome::out_of_moves) return "with no moves left";
    if (walk.outcome == Outcome::circling) return "back where it was before";
    if (task.walker()->needs_trail) return "with no bagel beside the buggle";
    if (!task.walker()->has_first_axis) return "with no free neighbour left";
    const Position end = *world.first_goal();
    return walk.end.row == end.row         ? "blocked in the end's row"
           : walk.end.column == end.column ? "blocked in the end's column"
                                           : "blocked both ahead and to the side";
}

}  // namespace

RuleWords rule_words(const Task& task, const World& world, const Walk& walk, std::size_t step) {
    if (step == walk.log.size())
        return {std::string(situation_at_the_end(task, world, walk)), "stop", "stop"};
    const LoggedStep taken = walk.log[step];
    const std::string_view side = name_of(taken.direction);
    if (step + 1 == walk.log.size() && walk.outcome == Outcome::found && task.walks_start_to_end())
        return {"next to the end", formatted("step {} onto it", side), "step onto it"};
    if (taken.rule == Rule::dead_end) return {situation_before(taken), "go back", "go back"};
    if (taken.rule == Rule::sidestep)
        return {situation_before(taken), formatted("sidestep {}", side), "sidestep"};
    if (taken.rule == Rule::first_free_neighbour)
        return {situation_before(taken), formatted("take the first one ({})", side), "take the first one"};
    return {situation_before(taken), formatted("step {}", side), "step on"};
}

std::string_view outcome_words(Outcome outcome) {
    switch (outcome) {
        case Outcome::found: return "reaches its goal";
        case Outcome::stuck: return "gets stuck";
        case Outcome::no_path: return "finds no path";
        case Outcome::all_eaten: return "eats every bagel";
        case Outcome::lost_trail: return "loses the trail";
        case Outcome::out_of_moves: return "runs out of moves";
        case Outcome::circling: return "goes in circles";
    }
    return {};
}

}  // namespace mazewalk
