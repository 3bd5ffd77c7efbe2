#include <algorithm>

#include "walk/traveller.hpp"
#include "walk/walkers.hpp"

namespace mazewalk {
namespace {

void move(Traveller& she, const World& world, const Rules& rules) {
    const Direction ahead = she.heading();
    const Direction hand = rules.hand == Hand::right ? right_of(ahead) : left_of(ahead);
    // A wall touches the corner behind her shoulder if it closes a way round that corner.
    const bool holds_wall =
        !rules.hand_needs_wall || !world.can_round_corner(she.cell(), hand, opposite(ahead));

    if (holds_wall && she.can_step(hand))
        she.step(hand, Rule::hand_side_open);
    else if (she.can_step(ahead))
        she.step(ahead, holds_wall ? Rule::ahead_open : Rule::no_wall_in_reach);
    else if (she.can_step(opposite(hand)))
        she.step(opposite(hand), Rule::other_side_open);
    else
        she.step(opposite(ahead), Rule::turn_back);
}

}  // namespace

Walk wall_follow(const World& world, const Rules& rules) {
    Traveller she(world, rules);
    std::array<CellSet, 4> stood_facing = {CellSet(world), CellSet(world), CellSet(world), CellSet(world)};
    for (std::int64_t moves = 0; !she.on_goal(); ++moves) {
        she.mark();
        CellSet& stood = stood_facing[index_of(she.heading())];
        if (std::ranges::none_of(clockwise, [&](Direction side) { return she.can_step(side); }))
            return she.finish(Outcome::stuck);
        if (stood.contains(she.cell())) return she.finish(Outcome::circling);
        if (moves == rules.moves) return she.finish(Outcome::out_of_moves);
        stood.insert(she.cell());
        move(she, world, rules);
    }
    return she.finish(Outcome::found);
}

}  // namespace mazewalk
