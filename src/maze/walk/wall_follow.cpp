#include <algorithm>

#include "maze/walk/traveller.hpp"
#include "maze/walk/walkers.hpp"

namespace mazewalk {
namespace {

void move(Traveller& walker, const World& world, const Rules& rules) {
    const Direction ahead = walker.heading();
    const Direction hand = rules.hand == Hand::right ? right_of(ahead) : left_of(ahead);
    // A wall touches the corner behind its shoulder if it closes a way round that corner.
    const bool holds_wall =
        !rules.hand_needs_wall || !world.can_round_corner(walker.cell(), hand, opposite(ahead));

    if (holds_wall && walker.can_step(hand))
        walker.step(hand, Rule::hand_side_open);
    else if (walker.can_step(ahead))
        walker.step(ahead, holds_wall ? Rule::ahead_open : Rule::no_wall_in_reach);
    else if (walker.can_step(opposite(hand)))
        walker.step(opposite(hand), Rule::other_side_open);
    else
        walker.step(opposite(ahead), Rule::turn_back);
}

}  // namespace

Walk wall_follow(const World& world, const Rules& rules) {
    Traveller walker(world, rules);
    std::array<CellSet, 4> stood_facing = {CellSet(world), CellSet(world), CellSet(world), CellSet(world)};
    for (std::int64_t moves = 0; !walker.on_goal(); ++moves) {
        walker.mark();
        CellSet& stood = stood_facing[index_of(walker.heading())];
        if (std::ranges::none_of(clockwise, [&](Direction side) { return walker.can_step(side); }))
            return walker.finish(Outcome::stuck);
        if (stood.contains(walker.cell())) return walker.finish(Outcome::circling);
        if (moves == rules.moves) return walker.finish(Outcome::out_of_moves);
        stood.insert(walker.cell());
        move(walker, world, rules);
    }
    return walker.finish(Outcome::found);
}

}  // namespace mazewalk
