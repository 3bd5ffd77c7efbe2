#include "exercises/walks/situations.hpp"

#include <algorithm>

#include "maze/world/world.hpp"
#include "support/format.hpp"

namespace mazewalk {
namespace {

using MaybeWalk = std::optional<Walk>;

bool uses(const Walk& walk, Rule rule) {
    return std::ranges::find(walk.log, rule, &LoggedStep::rule) != walk.log.end();
}

}  // namespace

std::string drawing_situation(const World& world, const MaybeWalk&, const Rules&) {
    const auto blocks = std::ssize(blocks_of(world));
    return blocks == 0                             ? "no blocks"
           : blocks * 5 < world.size().cells() * 2 ? "a few blocks"
                                                   : "a crowded map";
}

std::string directions_situation(const World& world, const MaybeWalk& walk, const Rules& rules) {
    const Position end = *world.first_goal();
    if (walk->outcome == Outcome::found) {
        if (uses(*walk, Rule::sidestep)) return "a sidestep";
        return walk->start.row == end.row || walk->start.column == end.column ? "a straight line"
               : rules.rows_first                                             ? "rows, then columns"
                                                                              : "columns, then rows";
    }
    if (walk->steps() == 0) return "stuck at the start";
    if (walk->end.row == end.row) return "stuck in the end's row";
    return walk->end.column == end.column ? "stuck in the end's column" : "a blocked sidestep";
}

std::string neighbour_situation(const World& world, const MaybeWalk& walk, const Rules&) {
    if (walk->steps() == 0) return "stuck at the start";
    const Position end = *world.first_goal();
    int beside_end = 0;
    walk->for_each_on_path([&](Position at) {
        beside_end += std::abs(at.row - end.row) + std::abs(at.column - end.column) == 1 ? 1 : 0;
    });
    if (beside_end > (walk->outcome == Outcome::found ? 1 : 0)) return "passing by the end";
    if (walk->outcome == Outcome::stuck) return "a dead end";
    return walk->steps() == 1 ? "the end next to the start" : "reaching the end";
}

std::string backtrack_situation(const World&, const MaybeWalk& walk, const Rules&) {
    if (walk->outcome == Outcome::no_path) return walk->log.empty() ? "walled in" : "no path";
    if (!uses(*walk, Rule::dead_end)) return "no dead end";
    return walk->log[0].direction != walk->route[0] ? "back through the start" : "backing out of a dead end";
}

std::string trail_situation(const World& world, const MaybeWalk& walk, const Rules& rules) {
    if (world.has_thin_walls() || !blocks_of(world).empty()) return "walls and blocks";
    if (walk->trail_flaw) {
        constexpr std::array<std::string_view, 3> by_kind = {"no bagel at the start", "a branch", "a gap"};
        return std::string(by_kind[static_cast<unsigned>(walk->trail_flaw->kind)]);
    }
    if (walk->bagels_eaten >= rules.moves) return formatted("{} bagels or more", rules.moves);
    if (walk->steps() == 0) return "one bagel";
    if (walk->log[0].rule != Rule::bagel_ahead) return "a turn at the start";
    return uses(*walk, Rule::bagel_left) || uses(*walk, Rule::bagel_right) ? "a winding trail"
                                                                           : "a straight trail";
}

std::string maze_situation(const World& world, const MaybeWalk& walk, const Rules&) {
    if (walk->outcome == Outcome::stuck) return "walled in";
    if (walk->outcome == Outcome::circling) return "going in circles";
    if (walk->outcome == Outcome::out_of_moves) return "out of moves";
    if (walk->steps() == 0) return "starting on the bagel";
    if (uses(*walk, Rule::no_wall_in_reach)) return "no wall to hold";
    if (!blocks_of(world).empty()) return "blocked cells";
    return uses(*walk, Rule::turn_back) ? "dead ends" : "no dead end";
}

bool keeps_promises(const World& world, const Walk& walk) {
    const bool is_a_plain_trail =
        walk.outcome == Outcome::all_eaten && !walk.trail_flaw && !world.has_thin_walls();
    const bool is_a_plain_maze = walk.outcome == Outcome::found && !uses(walk, Rule::no_wall_in_reach);
    return (is_a_plain_trail || is_a_plain_maze) && walk.start == Position{world.size().rows - 1, 0} &&
           world.heading == Direction::right && blocks_of(world).empty();
}

}  // namespace mazewalk
