#include "buggle/finding.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk::buggle {
namespace {

Finding bump(const Story& story, std::size_t deed) {
    const Pose& pose = story.before(deed);
    const Direction side = direction_of(story.act(deed), pose.heading);
    const bool was_told =
        story.last(story.end_of_move(story.move_of(deed) - 1), deed, [&](std::size_t earlier) {
            const Pose& then = story.before(earlier);
            return story.act(earlier) == Act::wall_seen && then.at == pose.at && then.heading == side;
        }) != std::nullopt;
    const bool is_backward = side != pose.heading;
    const char* detail = was_told ? "In this move isFacingWall() had said that the wall is there."
                         : is_backward
                             ? "backward() needs an open way behind the buggle."
                             : "In this move the buggle had not asked isFacingWall() about that side.";
    return {mistake_at(story, deed, {"into-wall", "walking into a wall", detail},
                       formatted("the buggle walks {}into the wall on the {} side of {}",
                                 is_backward ? "backward " : "", compass_names[index_of(side)],
                                 story.name_of(pose.at))),
            Trouble::refusal, deed};
}

Finding no_bagel(const Story& story, std::size_t deed) {
    return {mistake_at(story, deed,
                       {"no-bagel", "picking up where there is no bagel",
                        "isOverBagel() tells whether there is one."},
                       formatted("the buggle tries to pick up a bagel at {}, where there is none",
                                 story.name_of(story.before(deed).at))),
            Trouble::refusal, deed};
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

Finding bad_ending(const Story& story) {
    const Log& log = story.log();
    const std::size_t deed = std::max<std::size_t>(story.size(), 1) - 1;
    if (story.size() > 0 && log.message.starts_with("BuggleException")) {
        if (is_bump(story.act(deed))) return bump(story, deed);
        if (story.act(deed) == Act::eat_refused) return no_bagel(story, deed);
    }
    // Exceptions are one fault if they are of one type and come from one line.
    const std::string kind = log.ending != Ending::exception
                                 ? ""
                                 : formatted("{} {}", log.message.substr(0, log.message.find(':')),
                                             log.last_site.empty() ? 0 : log.last_site[0].place.line);
    return {mistake_at(story, deed, mistake_for_ending(log), "", kind),
            log.ending == Ending::endless && story.size() > 0 ? Trouble::loop : Trouble::ending, deed};
}

Finding forbidden_deed(const Story& story, std::size_t deed) {
    const Act act = story.act(deed);
    const Mistake named =
        act == Act::jump
            ? Mistake{"jump", "jumping with setPosition",
                      "The buggle must walk, with forward() and backward(). A jump fails the test."}
        : act == Act::drop
            ? Mistake{"dropped-bagel", "dropping a bagel",
                      "The exercise does not allow dropBagel(), so it fails the test."}
            : Mistake{"world-method", "calling the world's own methods",
                      "The buggle must find its way by its own methods, so this fails the test."};
    return {mistake_at(story, deed, named, ""), Trouble::deed, deed};
}

}  // namespace mazewalk::buggle
