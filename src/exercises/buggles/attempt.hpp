#pragma once

#include "exercises/buggles/replay.hpp"
#include "exercises/walks/cases/worlds.hpp"
#include "exercises/walks/sample.hpp"

namespace mazewalk::buggle {

// The parts of a class's marks. It prints no report.
constexpr Part eaten_part = {"eaten", "eating every bagel"};
constexpr Part found_part = {"found", "ending on the bagel without eating it"};
constexpr Part painted_part = {"painted", "painting the right cells"};
constexpr Part tidy_part = {"tidy", "eating every bagel and painting no cell that had none"};
constexpr Part rests_part = {"rests", "finishing the job and then doing nothing more"};
constexpr Part in_time_part = {"in_time", "finishing the job within the moves that the exercise gives"};

/// How often the exercise calls move() in this world. "All" is more than any walk there needs.
std::int64_t moves_in(const Task& task, const World& world);
/// With the further moves that a slow buggle gets, and after those the ones in which it should rest.
std::int64_t moves_while_marking(const Task& task, const World& world, bool is_slow);

/// A class's try at one test, judged by the world as the buggle leaves it. The test must outlive it.
struct Attempt {
    Attempt(const Task& tried, const WalkedWorld& test, Log log);

    Task task;
    const Walk& right;
    Replay replay;
    std::optional<std::size_t> forbidden;  ///< The action that fails the test.
    std::int64_t moves;                    ///< The buggle is judged after so many moves.
    Snapshot left;                         ///< The world then.
    bool is_unfinished = false;            ///< The exercise's own moves were too few.
    bool is_late = false;                  ///< Further moves finished it.
    Parts wrong_parts;

    const World& world() const { return replay.world(); }
    bool is_to_eat() const { return right.bagels_eaten > 0; }
    bool should_be_painted(Position at) const { return right.marked.contains(world().cell(at)); }
    /// Whether the bagels are eaten, or the bagel is found.
    bool is_done(const Snapshot& snapshot) const;
    bool is_at_rest() const { return replay.last_move_that_changes() <= moves; }
    bool paints_all(const Snapshot& snapshot) const;
    bool paints_no_more(const Snapshot& snapshot) const;
    bool is_painted_rightly(const Snapshot& snapshot) const {
        return paints_all(snapshot) && paints_no_more(snapshot);
    }
    /// The action by which the buggle walks on from the end, after a right walk there.
    std::optional<std::size_t> step_beyond_the_end() const;
    /// Walking on from the bagel is charged once, so paint that is spilt after that is not.
    bool paints_rightly_up_to_the_end() const;
    /// The world as it should be left. The buggle's pose is as in `like`, as far as that is not judged.
    Snapshot as_it_should_be(const Snapshot& like) const;
};

}  // namespace mazewalk::buggle
