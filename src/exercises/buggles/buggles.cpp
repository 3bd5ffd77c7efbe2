
#include "exercises/buggles/examiner.hpp"
#include "exercises/built_in.hpp"
#include "support/format.hpp"

namespace mazewalk {
namespace {

// Wellesley's "Bagging Bagels": a trail and a maze, and the situations that each is tested in.

std::string trail_situation(const World& world, const std::optional<Walk>& walk, const Rules& rules) {
    if (world.has_thin_walls() || !blocks_of(world).empty()) return "walls and blocks";
    if (walk->trail_flaw) {
        constexpr std::array<std::string_view, 3> by_kind = {"no bagel at the start", "a branch", "a gap"};
        return std::string(by_kind[static_cast<unsigned>(walk->trail_flaw->kind)]);
    }
    if (walk->bagels_eaten >= rules.moves) return formatted("{} bagels or more", rules.moves);
    if (walk->steps() == 0) return "one bagel";
    if (walk->log[0].rule != Rule::bagel_ahead) return "a turn at the start";
    return walk->uses(Rule::bagel_left) || walk->uses(Rule::bagel_right) ? "a winding trail"
                                                                         : "a straight trail";
}

std::string maze_situation(const World& world, const std::optional<Walk>& walk, const Rules&) {
    if (walk->outcome == Outcome::stuck) return "walled in";
    if (walk->outcome == Outcome::circling) return "going in circles";
    if (walk->outcome == Outcome::out_of_moves) return "out of moves";
    if (walk->steps() == 0) return "starting on the bagel";
    if (walk->uses(Rule::no_wall_in_reach)) return "no wall to hold";
    if (!blocks_of(world).empty()) return "blocked cells";
    return walk->uses(Rule::turn_back) ? "dead ends" : "no dead end";
}

}  // namespace

bool keeps_promises(const World& world, const Walk& walk) {
    const bool is_a_plain_trail =
        walk.outcome == Outcome::all_eaten && !walk.trail_flaw && !world.has_thin_walls();
    const bool is_a_plain_maze = walk.outcome == Outcome::found && !walk.uses(Rule::no_wall_in_reach);
    return (is_a_plain_trail || is_a_plain_maze) && walk.start == Position{world.size().rows - 1, 0} &&
           world.heading == Direction::right && blocks_of(world).empty();
}

Exercise trail_exercise() {
    Exercise exercise = around(*find_walker("trail-follow"), Worlds::trails, trail_situation);
    exercise.java = {"FollowWorld", "BagelTrailWorld", "Follower"};
    exercise.levels[0].java_parts = {{buggle::eaten_part, 5 * one_mark},
                                     {buggle::painted_part, 2 * one_mark},
                                     {buggle::tidy_part, one_mark},
                                     {buggle::rests_part, one_mark},
                                     {buggle::in_time_part, one_mark}};
    exercise.assignment = buggle_assignment;
    return exercise;
}

Exercise maze_exercise() {
    Exercise exercise = around(*find_walker("wall-follow"), Worlds::mazes, maze_situation);
    exercise.java = {"FindWorld", "MazeWorld", "Finder"};
    exercise.levels[0].java_parts = {{buggle::found_part, 4 * one_mark},
                                     {buggle::painted_part, 4 * one_mark},
                                     {buggle::rests_part, one_mark},
                                     {buggle::in_time_part, one_mark}};
    exercise.assignment = buggle_assignment;
    return exercise;
}

}  // namespace mazewalk
