#include "exercises/buggles/finding.hpp"
#include "support/format.hpp"

namespace mazewalk::buggle {
namespace {

Finding bump(const Replay& replay, std::size_t action) {
    const Pose& pose = replay.before(action);
    const Direction side = direction_of(replay.act(action), pose.heading);
    const bool was_told =
        replay.last(replay.end_of_move(replay.move_of(action) - 1), action, [&](std::size_t earlier) {
            const Pose& then = replay.before(earlier);
            return replay.act(earlier) == Act::wall_seen && then.at == pose.at && then.heading == side;
        }) != std::nullopt;
    const bool is_backward = side != pose.heading;
    const char* detail = was_told ? "In this move isFacingWall() had said that the wall is there."
                         : is_backward
                             ? "backward() needs an open way behind the buggle."
                             : "In this move the buggle had not asked isFacingWall() about that side.";
    return {mistake_at(replay, action, {"into-wall", "walking into a wall", detail},
                       formatted("the buggle walks {}into the wall on the {} side of {}",
                                 is_backward ? "backward " : "", compass_names[index_of(side)],
                                 replay.name_of(pose.at))),
            Trouble::refusal, action};
}

Finding no_bagel(const Replay& replay, std::size_t action) {
    return {mistake_at(replay, action,
                       {"no-bagel", "picking up where there is no bagel",
                        "isOverBagel() tells whether there is one."},
                       formatted("the buggle tries to pick up a bagel at {}, where there is none",
                                 replay.name_of(replay.before(action).at))),
            Trouble::refusal, action};
}

Mistake mistake_for_ending(const Log& log) {
    switch (log.ending) {
        case Ending::exception: return {"exception", "an exception", formatted("Java says: {}", log.message)};
        case Ending::endless:
        case Ending::hang:
            return {"hang", "a move that never ends",
                    "Look for a loop or a recursion that makes no progress."};
        case Ending::recursion:
            return {"endless-recursion", "recursion without end",
                    "Methods called each other until Java threw a StackOverflowError."};
        case Ending::sleep:
            return {"sleep", "sleeping or waiting (time-out)",
                    "Your code did nothing for too long, and was stopped."};
        case Ending::memory:
            return {"memory-limit", "too much memory", "Your code took all the memory that Java had."};
        case Ending::threads:
            return {"threads", "a thread that is left running", "A buggle needs no threads of its own."};
        case Ending::exit:
            return {"exit", "a call of System.exit",
                    "That call ends the whole program. To stop, let move() do nothing."};
        default: break;
    }
    if (!log.stopped_by.id.empty()) return log.stopped_by;
    return {"broken-log", "actions that no buggle can do",
            "The record of what the buggle did breaks the rules, so it earns nothing."};
}

}  // namespace

Finding bad_ending(const Replay& replay) {
    const Log& log = replay.log();
    const std::size_t action = std::max<std::size_t>(replay.size(), 1) - 1;
    if (replay.size() > 0 && log.message.starts_with("BuggleException")) {
        if (is_bump(replay.act(action))) return bump(replay, action);
        if (replay.act(action) == Act::eat_refused) return no_bagel(replay, action);
    }
    // Exceptions are one fault if they are of one type and come from one line.
    const std::string kind = log.ending != Ending::exception
                                 ? ""
                                 : formatted("{} {}", log.message.substr(0, log.message.find(':')),
                                             log.last_site.empty() ? 0 : log.last_site[0].place.line);
    return {mistake_at(replay, action, mistake_for_ending(log), "", kind),
            log.ending == Ending::endless && replay.size() > 0 ? Trouble::loop : Trouble::ending, action};
}

Finding forbidden_action(const Replay& replay, std::size_t action) {
    const Act act = replay.act(action);
    const Mistake named =
        act == Act::jump
            ? Mistake{"jump", "jumping with setPosition",
                      "The buggle must walk, with forward() and backward(). A jump fails the test."}
        : act == Act::drop
            ? Mistake{"dropped-bagel", "dropping a bagel",
                      "The exercise does not allow dropBagel(), so it fails the test."}
            : Mistake{"world-method", "calling the world's own methods",
                      "The buggle must find its way by its own methods, so this fails the test."};
    return {mistake_at(replay, action, named, ""), Trouble::action, action};
}

}  // namespace mazewalk::buggle
