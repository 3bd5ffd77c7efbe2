#include <algorithm>

#include "exercises/buggles/finding.hpp"
#include "exercises/walks/diagnose/catalogue.hpp"
#include "support/format.hpp"

namespace mazewalk::buggle {
namespace {

/// Where the buggle's right steps end, and what the rules call for there.
class Fork {
public:
    explicit Fork(const Attempt& attempt)
        : attempt_(attempt), replay_(attempt.replay), steps_(replay_.steps_along(attempt.right.route)) {
        for (std::size_t i = 0; i < steps_; ++i) at_ = moved(at_, came_ = attempt.right.route[i]);
        if (steps_ > 0) since_ = replay_.steps()[steps_ - 1].action + 1;
    }

    Finding wrong_step() const {
        const Step& step = replay_.steps()[steps_];
        const std::string_view did = side_of(step.direction);
        const char* name = attempt_.is_to_eat() ? "leaving the trail" : "not keeping a hand on the wall";
        Finding finding{mistake_at(replay_, step.action, {"wrong-step", name},
                                   formatted("{}, but it steps to {}, {}", what_is_right(),
                                             replay_.name_of(moved(at_, step.direction)), did),
                                   formatted("{} {}", side_of(way()), did)),
                        Trouble::wrong_step, step.action};
        if (!attempt_.task.walker()->has_hand) return finding;
        Rules mirrored = attempt_.task.level().rules;
        mirrored.hand = mirrored.hand == Hand::right ? Hand::left : Hand::right;
        const Walk other = attempt_.task.walker()->walk(attempt_.world(), mirrored);
        finding.fits_other_hand = replay_.steps_along(other.route) == static_cast<std::size_t>(other.steps());
        return finding;
    }

    Finding no_step() const {
        const bool looks = replay_.first(since_, replay_.size(), [&](std::size_t action) {
            return replay_.before(action).at == moved(at_, way());
        }) != std::nullopt;
        // The move in which the buggle chooses is the first whole one on this cell.
        const std::int64_t move = steps_ == 0 ? 1 : replay_.move_of(since_ - 1) + 1;
        const std::size_t action = std::max<std::size_t>(replay_.end_of_move(move), 1) - 1;
        const bool is_blind = attempt_.is_to_eat() && !looks;
        const Mistake named = is_blind ? Mistake{"side-not-tried", "never looking to one side",
                                                 "To see a bagel the buggle has to step onto its cell."}
                                       : Mistake{"stops-short", "stopping too soon"};
        const char* does = is_blind ? "it never looks there"
                           : looks  ? "it only steps there and comes back"
                                    : "it stays where it is";
        return {mistake_at(replay_, action, named, formatted("{}, but {}", what_is_right(), does),
                           side_of(way())),
                Trouble::no_step, action};
    }

private:
    Direction way() const { return attempt_.right.route[steps_]; }

    /// Counts the quarter turns to the right from the heading with which the buggle came into the cell.
    unsigned turn_to(Direction direction) const { return (index_of(direction) + 4 - index_of(came_)) % 4; }

    std::string_view side_of(Direction direction) const {
        constexpr std::array<std::string_view, 4> sides = {"ahead of it", "on its right", "behind it",
                                                           "on its left"};
        return sides[turn_to(direction)];
    }

    std::string what_is_right() const {
        const std::string arrival =
            formatted("the buggle {} {} facing {}", steps_ == 0 ? "starts at" : "reaches",
                      replay_.name_of(at_), compass_names[index_of(came_)]);
        constexpr std::array<std::string_view, 4> turns = {"go straight on", "turn right", "turn round",
                                                           "turn left"};
        return attempt_.is_to_eat() ? formatted("{} with the next bagel {}", arrival, side_of(way()))
                                    : formatted("{} and should {}", arrival, turns[turn_to(way())]);
    }

    const Attempt& attempt_;
    const Replay& replay_;
    std::size_t steps_;
    Position at_ = attempt_.right.start;
    Direction came_ = attempt_.world().heading;
    std::size_t since_ = 0;
};

/// The first that the buggle has walked on from, or the last one if it stays on it.
std::optional<Finding> uneaten_bagel(const Attempt& attempt, std::size_t right_steps) {
    const Replay& replay = attempt.replay;
    const auto leaves = [&](Position at, std::size_t action, std::string_view does) {
        return Finding{
            mistake_at(replay, action, {"bagel-left", "leaving a bagel uneaten"},
                       formatted("the buggle should eat the bagel at {}, but {}", replay.name_of(at), does)),
            Trouble::no_meal, action};
    };
    Position at = attempt.right.start;
    for (std::size_t i = 0; i < right_steps; at = moved(at, replay.steps()[i++].direction))
        if (attempt.left.has_bagel(at)) return leaves(at, replay.steps()[i].action, "walks on without it");
    if (at != attempt.right.end || replay.steps().size() > right_steps || replay.log().ending != Ending::done)
        return std::nullopt;
    const std::int64_t move = right_steps == 0 ? 1 : replay.move_of(replay.steps().back().action) + 1;
    return leaves(at, std::max<std::size_t>(replay.end_of_move(move), 1) - 1, "never picks it up");
}

std::optional<Finding> eaten_bagel(const Attempt& attempt) {
    const Replay& replay = attempt.replay;
    const std::optional<std::size_t> action =
        replay.first(0, replay.size(), [&](std::size_t one) { return replay.act(one) == Act::eat; });
    if (!action) return std::nullopt;
    return Finding{
        mistake_at(replay, *action, {"bagel-eaten", "eating the maze's bagel"},
                   formatted("the buggle should sit on the bagel at {} and leave it, but the bagel is eaten",
                             replay.name_of(replay.before(*action).at))),
        Trouble::action, *action};
}

Finding out_of_moves(const Attempt& attempt) {
    return {{"too-slow", "needing too many moves",
             formatted("The buggle's steps are right so far, but it is not done even after {} moves.",
                       attempt.moves)},
            Trouble::slowness,
            attempt.replay.end_of_move(moves_in(attempt.task, attempt.world())) - 1};
}

}  // namespace

Finding going_on(const Attempt& attempt, std::size_t action) {
    const Replay& replay = attempt.replay;
    const Pose& pose = replay.before(action);
    const std::string does =
        is_step(replay.act(action))
            ? "walks on to " + replay.name_of(moved(pose.at, direction_of(replay.act(action), pose.heading)))
            : "changes the world again";
    const bool is_a_later_move =
        attempt.is_done(replay.after(replay.end_of_move(replay.move_of(action) - 1)));
    Finding finding{
        mistake_at(replay, action,
                   {"moves-on", "moving on after the end",
                    is_a_later_move ? "move() is still called then, and should do nothing." : ""},
                   formatted("the buggle should stay at {}, {}, but it {}", replay.name_of(attempt.right.end),
                             attempt.is_to_eat() ? "where the trail ends" : "on the bagel", does)),
        Trouble::going_on, action};
    // A buggle that paces up and down may be back in its place when it is judged.
    if (attempt.left.looks_like(attempt.as_it_should_be(attempt.left)))
        finding.shown_actions = replay.end_of_move(replay.move_of(action));
    return finding;
}

std::optional<Finding> walk_finding(const Attempt& attempt) {
    const Replay& replay = attempt.replay;
    const std::vector<Step>& steps = replay.steps();
    const std::size_t right_steps = replay.steps_along(attempt.right.route);
    const bool is_done = attempt.is_done(attempt.left);
    const bool reaches_end = right_steps == static_cast<std::size_t>(attempt.right.steps());
    const bool ends_well = replay.log().ending == Ending::done;
    // A step of a move that was cut short may be half of a probe.
    const bool strays =
        right_steps < steps.size() &&
        (ends_well || replay.move_of(steps[right_steps].action) < replay.move_of(replay.size()));

    if (attempt.is_to_eat()) {
        if (is_done) return std::nullopt;
        if (std::optional<Finding> uneaten = uneaten_bagel(attempt, right_steps)) return uneaten;
    } else {
        if (std::optional<Finding> eaten = eaten_bagel(attempt)) return eaten;
        if (is_done && !attempt.wrong_parts.contains(painted_part)) return std::nullopt;
    }
    if (strays)
        return reaches_end ? going_on(attempt, steps[right_steps].action) : Fork(attempt).wrong_step();
    if (is_done || !ends_well) return std::nullopt;
    constexpr std::int64_t longest_pause = 16;
    const bool is_still_walking =
        !steps.empty() && replay.move_of(steps.back().action) > attempt.moves - longest_pause;
    return is_still_walking || reaches_end ? out_of_moves(attempt) : Fork(attempt).no_step();
}

void name_other_hand(Finding& finding, const Task& task) {
    const bool is_right = task.level().rules.hand == Hand::right;
    finding.mistake.id = wrong_hand_id;
    finding.mistake.name = "the wrong hand";
    finding.mistake.detail = formatted("The buggle keeps its {} hand on the wall, and it should be its {}.",
                                       is_right ? "left" : "right", is_right ? "right" : "left");
    finding.mistake.departure.kind.clear();
}

}  // namespace mazewalk::buggle
