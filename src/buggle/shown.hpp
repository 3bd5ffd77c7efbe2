#pragma once

#include "buggle/story.hpp"
#include "exercise/task.hpp"

namespace mazewalk::buggle {

/// A snapshot in the form that reports and pictures take.
struct Shown {
    Shown(const World& original, const Snapshot& snapshot);

    World world;  ///< With the bagels that are left.
    Walk walk;    ///< With the paint and the buggle, but no steps.
};

/// The world as the buggle leaves it, with its steps, its counts and the outcome that they come to.
Shown as_a_walk(const Task& task, const Story& story);

}  // namespace mazewalk::buggle
