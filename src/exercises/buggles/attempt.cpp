#include "exercises/buggles/attempt.hpp"

#include <algorithm>

namespace mazewalk::buggle {
namespace {

constexpr std::int64_t slow_factor = 4;
/// Enough for a buggle who spends a move on each turn to look all round and set off again.
constexpr std::int64_t resting_moves = 8;

bool holds_everywhere(Size size, const std::function<bool(Position)>& test) {
    bool holds = true;
    for_each_position(size, [&](Position at) { holds = holds && test(at); });
    return holds;
}

}  // namespace

std::int64_t moves_in(const Task& task, const World& world) {
    constexpr std::int64_t plenty = 1024;
    constexpr std::int64_t plenty_for_a_cell = 8;
    return std::min(task.level().rules.moves, std::max(plenty, plenty_for_a_cell * world.size().cells()));
}

std::int64_t moves_while_marking(const Task& task, const World& world, bool is_slow) {
    return (is_slow ? slow_factor : 1) * moves_in(task, world) + resting_moves;
}

Attempt::Attempt(const Task& tried, const WalkedWorld& test, Log log)
    : task(tried),
      right(*test.walk),
      replay(test.world, std::move(log), right.route),
      forbidden(replay.first_forbidden()),
      moves(moves_in(task, world())),
      left(replay.after(replay.end_of_move(moves))) {
    is_unfinished = !is_done(left) || !paints_all(left);
    if (is_unfinished) {
        Snapshot later = replay.after(replay.end_of_move(slow_factor * moves));
        is_late = is_done(later) && (!is_done(left) || paints_all(later));
        if (is_late || !is_done(left)) {
            moves *= slow_factor;
            left = std::move(later);
        }
    }

    const bool counts = replay.is_true() && replay.log().ending != Ending::stopped && !forbidden;
    const bool done = counts && is_done(left);
    const bool has_tidy = std::ranges::count(task.level().java_parts, tidy_part, &Weighed::first) > 0;
    const auto is_earned = [&](Part part) {
        if (part == painted_part)
            return counts &&
                   (has_tidy ? paints_all(left) : is_painted_rightly(left) || paints_rightly_up_to_the_end());
        if (part == tidy_part) return done && paints_no_more(left);
        if (part == rests_part) return done && replay.log().ending == Ending::done && is_at_rest();
        return done && (part != in_time_part || !is_late);
    };
    for (const auto& [part, marks] : task.level().java_parts)
        if (!is_earned(part)) wrong_parts.insert(part);
}

bool Attempt::is_done(const Snapshot& snapshot) const {
    if (!is_to_eat()) return snapshot.buggle.at == right.end && snapshot.has_bagel(right.end);
    return holds_everywhere(world().size(), [&](Position at) { return !snapshot.has_bagel(at); });
}

bool Attempt::paints_all(const Snapshot& snapshot) const {
    return holds_everywhere(world().size(),
                            [&](Position at) { return snapshot.is_painted(at) || !should_be_painted(at); });
}

bool Attempt::paints_no_more(const Snapshot& snapshot) const {
    return holds_everywhere(world().size(),
                            [&](Position at) { return !snapshot.is_painted(at) || should_be_painted(at); });
}

std::optional<std::size_t> Attempt::step_beyond_the_end() const {
    const std::size_t steps = right.steps();
    if (replay.steps().size() <= steps || replay.steps_along(right.route) < steps) return std::nullopt;
    return replay.steps()[steps].action;
}

bool Attempt::paints_rightly_up_to_the_end() const {
    const std::optional<std::size_t> beyond = step_beyond_the_end();
    return beyond && !(is_done(left) && is_at_rest()) && is_painted_rightly(replay.after(*beyond));
}

Snapshot Attempt::as_it_should_be(const Snapshot& like) const {
    Snapshot snapshot(world());
    for_each_position(world().size(), [&](Position at) {
        snapshot.set_paint(at, should_be_painted(at));
        if (is_to_eat()) snapshot.set_bagel(at, false);
    });
    snapshot.buggle = like.buggle.at == right.end ? like.buggle : Pose{right.end, right.heading};
    return snapshot;
}

}  // namespace mazewalk::buggle
