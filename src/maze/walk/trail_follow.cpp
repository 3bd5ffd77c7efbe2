#include <algorithm>

#include "maze/walk/traveller.hpp"
#include "maze/walk/walkers.hpp"

namespace mazewalk {
namespace {

constexpr std::array<Rule, 4> rule_for_turn = {Rule::bagel_ahead, Rule::bagel_right, Rule::bagel_behind,
                                               Rule::bagel_left};

void note_flaw(Traveller& walker, TrailFlaw::Kind kind) {
    if (!walker.walk().trail_flaw) walker.walk().trail_flaw = {kind, walker.position()};
}

}  // namespace

Walk trail_follow(const World& world, const Rules& rules) {
    Traveller walker(world, rules);
    Walk& walk = walker.walk();
    walk.bagels_left = world.goal_count();
    // An eaten bagel is a marked goal.
    const auto bagel_underfoot = [&] { return walker.on_goal() && !walker.on_mark(); };
    const auto bagel_towards = [&](Turn turn) {
        const Direction side = turned(walker.heading(), turn);
        return walker.goal_towards(side) && !walker.mark_towards(side);
    };

    if (!bagel_underfoot()) note_flaw(walker, TrailFlaw::Kind::bare_start);
    for (std::int64_t move = 0; bagel_underfoot() || std::ranges::any_of(rules.bagel_order, bagel_towards);
         ++move) {
        if (move == rules.moves) return walker.finish(Outcome::out_of_moves);
        if (bagel_underfoot()) {
            walker.mark();
            ++walk.bagels_eaten;
            --walk.bagels_left;
        }
        if (std::ranges::count_if(rules.bagel_order, bagel_towards) > 1)
            note_flaw(walker, TrailFlaw::Kind::branch);
        if (const auto turn = std::ranges::find_if(rules.bagel_order, bagel_towards);
            turn != rules.bagel_order.end())
            walker.step(turned(walker.heading(), *turn), rule_for_turn[static_cast<unsigned>(*turn)]);
    }
    if (walk.bagels_left == 0) return walker.finish(Outcome::all_eaten);
    note_flaw(walker, TrailFlaw::Kind::gap);
    return walker.finish(Outcome::lost_trail);
}

}  // namespace mazewalk
