#pragma once

#include <functional>

#include "buggle/replay.hpp"
#include "render/names.hpp"

namespace mazewalk::buggle {

/// A step of the buggle's walk. One that the same move takes back again is a probe, and no Step.
struct Step {
    std::size_t deed;
    Direction direction;
};

/// A log, replayed. The world must outlive it.
class Story {
public:
    /// `rules_say` is the right walk's route, in which turning back is no probe.
    Story(const World& world, Log log, const Route& rules_say);

    const World& world() const { return *world_; }
    std::string name_of(Position at) const { return buggle_place(at, world_->size()); }
    const Log& log() const { return log_; }
    /// If not, the log broke the rules, and the story has no deeds.
    bool is_true() const { return is_true_; }

    std::size_t size() const { return log_.deeds.size(); }
    Act act(std::size_t deed) const { return log_.deeds[deed].act; }
    /// Of the buggle who does it.
    const Pose& before(std::size_t deed) const { return poses_[deed]; }
    /// The world once so many deeds are done.
    Snapshot after(std::size_t deeds) const;

    /// From 1; what run() does before the first move is move 0.
    std::int64_t move_of(std::size_t deed) const;
    /// The deeds up to the end of that move.
    std::size_t end_of_move(std::int64_t move) const;
    /// Those after which the world looks otherwise than before them.
    const std::vector<std::int64_t>& moves_that_change() const { return moves_that_change_; }
    std::int64_t last_move_that_changes() const {
        return moves_that_change_.empty() ? 0 : moves_that_change_.back();
    }
    bool is_still_busy() const {
        return !moves_that_change_.empty() && last_move_that_changes() == std::ssize(move_starts_);
    }

    /// They end at the buggle's first jump.
    const std::vector<Step>& steps() const { return steps_; }
    /// How many of the first steps are those of the route.
    std::size_t steps_along(const Route& route) const;

    /// The first or the last deed from `begin` up to `end` that passes the test.
    using DeedTest = std::function<bool(std::size_t)>;
    std::optional<std::size_t> first(std::size_t begin, std::size_t end, const DeedTest& test) const;
    std::optional<std::size_t> last(std::size_t begin, std::size_t end, const DeedTest& test) const;

    /// A jump, a dropped bagel or a call of the world's own methods.
    std::optional<std::size_t> first_forbidden() const;

private:
    /// Whether it is a setPosition to another cell.
    bool is_jump(std::size_t deed) const;
    bool replay(const Route& rules_say);

    const World* world_;
    Log log_;
    std::vector<Pose> poses_;
    std::vector<std::size_t> move_starts_;
    std::vector<std::int64_t> moves_that_change_;
    std::vector<Step> steps_;
    bool is_true_;
};

}  // namespace mazewalk::buggle
