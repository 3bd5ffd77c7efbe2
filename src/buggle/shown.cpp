#include "buggle/shown.hpp"

#include <algorithm>
#include <set>

namespace mazewalk::buggle {
namespace {

Outcome outcome_of(const Task& task, const Story& story, const Shown& shown) {
    const Cell cell = shown.world.cell(shown.walk.end);
    const bool ends_well = story.log().ending == Ending::done;
    const auto any_side = [&](auto test) {
        return std::ranges::any_of(clockwise, [&](Direction side) {
            return shown.world.can_step(cell, side) && test(shown.world.neighbour(cell, side));
        });
    };
    if (task.walker()->needs_trail) {
        if (shown.walk.bagels_left == 0) return Outcome::all_eaten;
        const auto has_bagel = [&](Cell one) { return shown.world.is_goal(one); };
        return ends_well && (has_bagel(cell) || any_side(has_bagel)) ? Outcome::out_of_moves
                                                                     : Outcome::lost_trail;
    }
    if (story.world().is_goal(cell)) return Outcome::found;
    std::set<std::pair<Position, Direction>> taken;
    for (const Step& step : story.steps())
        if (!taken.emplace(story.before(step.deed).at, step.direction).second && ends_well)
            return Outcome::circling;
    return ends_well && story.is_still_busy() ? Outcome::out_of_moves : Outcome::stuck;
}

}  // namespace

Shown::Shown(const World& original, const Snapshot& snapshot) : world(original), walk(original) {
    world.clear_goals();
    for_each_position(world.size(), [&](Position at) {
        if (snapshot.has_bagel(at))
            world.add_goal(at);
        else if (snapshot.is_painted(at))
            walk.marked.insert(world.cell(at));
    });
    walk.end = snapshot.buggle.at;
    walk.heading = snapshot.buggle.heading;
}

Shown as_a_walk(const Task& task, const Story& story) {
    Shown shown(story.world(), story.after(story.size()));
    for (const Step& step : story.steps()) shown.walk.route.push(step.direction);
    if (task.walker()->needs_trail) {
        shown.walk.bagels_left = shown.world.goal_count();
        shown.walk.bagels_eaten = std::ranges::count(story.log().deeds, Act::eat, &Deed::act);
    }
    shown.walk.outcome = outcome_of(task, story, shown);
    return shown;
}

}  // namespace mazewalk::buggle
