#pragma once

#include "exercises/buggles/finding.hpp"
#include "exercises/exercise.hpp"
#include "maze/render/pictures.hpp"

namespace mazewalk::buggle {

/// A snapshot in the form that reports and pictures take.
struct Shown {
    Shown(const World& original, const Snapshot& snapshot);

    World world;  ///< It has the bagels that are left.
    Walk walk;    ///< It has the paint and the buggle, but no steps.
};

/// The world as the buggle leaves it, with its steps, its counts and the outcome that they come to.
Shown as_a_walk(const Task& task, const Replay& replay);

/// The actions that are worth watching: after the last change to the world, one more move is enough.
std::size_t actions_worth_watching(const Replay& replay);

struct Shot {
    const Snapshot& snapshot;
    Position done_at;        ///< The only cell that the action can have changed.
    std::string action;      ///< As in "in move 3, turn to her left, to face north".
    std::string lines;       ///< The source of each call that led to it, if there are sources.
    bool is_a_step = false;  ///< The action is one of Replay::steps.
    std::size_t number = 0;  ///< The action's index in the log.
};

/// The start, and then each of so many actions that can be seen or was refused.
void for_each_shot(const Replay& replay, std::size_t actions, const SourceFiles& sources,
                   const std::function<void(const Shot&)>& visit);

/// What a film shows of a run.
struct Cut {
    std::size_t actions = 0;
    std::optional<Finding> fault;         ///< It gets a frame of its own, as a run's bad ending does.
    std::size_t most_actions = SIZE_MAX;  ///< A longer film stops early, and says so.
};

Film film_of(const Replay& replay, const Cut& cut, const SourceFiles& sources, std::string_view title,
             std::string_view sentence);

}  // namespace mazewalk::buggle
