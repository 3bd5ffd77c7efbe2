#pragma once

#include <functional>

#include "exercises/buggles/log.hpp"
#include "maze/render/names.hpp"
#include "maze/world/walk.hpp"

namespace mazewalk::buggle {

enum class Brush : std::uint8_t { down, white, up };

struct Pose {
    Position at;
    Direction heading = Direction::right;
    Brush brush = Brush::down;
};

/// What buggles have made of a world.
class Snapshot {
public:
    explicit Snapshot(const World& world);

    Pose buggle;  ///< The buggle that is given the moves.

    bool has_bagel(Position at) const { return (cells_[index_of(at)] & bagel_bit) != 0; }
    bool is_painted(Position at) const { return (cells_[index_of(at)] & paint_bit) != 0; }
    void set_bagel(Position at, bool is_there) { set(at, bagel_bit, is_there); }
    void set_paint(Position at, bool is_there) { set(at, paint_bit, is_there); }
    /// The buggle's heading and brush do not count.
    bool looks_like(const Snapshot& other) const {
        return buggle.at == other.buggle.at && cells_ == other.cells_;
    }

private:
    static constexpr std::uint8_t bagel_bit = 1, paint_bit = 2;

    std::size_t index_of(Position at) const { return at.row * columns_ + at.column; }
    void set(Position at, std::uint8_t bit, bool is_set) {
        cells_[index_of(at)] = is_set ? cells_[index_of(at)] | bit : cells_[index_of(at)] & ~bit;
    }

    int columns_;
    std::vector<std::uint8_t> cells_;
};

/// Does actions again on mazewalk's own world, by the rules of the course's Buggle.
class Simulation {
public:
    explicit Simulation(const World& world) : world_(world), now_(world) {}

    /// False if the action cannot have happened so; the replay is then over.
    bool apply(const Action& action);

    const Snapshot& now() const { return now_; }
    /// The pose of the buggle that acts now.
    Pose pose() const { return poses_.empty() ? now_.buggle : poses_[acting_]; }
    bool is_the_mover_acting() const { return acting_ == mover_.value_or(0); }

private:
    bool act(const Action& action, Pose& pose);

    const World& world_;
    Snapshot now_;
    std::vector<Pose> poses_;
    std::size_t acting_ = 0;
    std::optional<std::size_t> mover_;
};

/// The way in which a step, or a bump into a wall, goes.
constexpr Direction direction_of(Act act, Direction heading) {
    return act == Act::forward || act == Act::forward_refused ? heading : opposite(heading);
}

/// A step of the buggle's walk. One that the same move takes back again is a probe, and no Step.
struct Step {
    std::size_t action;
    Direction direction;
};

/// A log, replayed. The world must outlive it.
class Replay {
public:
    /// `rules_say` is the right walk's route, in which turning back is no probe.
    Replay(const World& world, Log log, const Route& rules_say);

    const World& world() const { return *world_; }
    std::string name_of(Position at) const { return buggle_place(at, world_->size()); }
    const Log& log() const { return log_; }
    /// False if the log broke the rules. The replay then has no actions.
    bool is_true() const { return is_true_; }

    std::size_t size() const { return log_.actions.size(); }
    Act act(std::size_t action) const { return log_.actions[action].act; }
    /// The pose of the buggle that does the action, just before it does so.
    const Pose& before(std::size_t action) const { return poses_[action]; }
    /// The world once so many actions are done.
    Snapshot after(std::size_t actions) const;

    /// Moves count from 1. What run() does before the first move is move 0.
    std::int64_t move_of(std::size_t action) const;
    /// The actions up to the end of that move.
    std::size_t end_of_move(std::int64_t move) const;
    /// The moves after which the world looks different.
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

    /// The first or the last action from `begin` up to `end` that passes the test.
    using ActionTest = std::function<bool(std::size_t)>;
    std::optional<std::size_t> first(std::size_t begin, std::size_t end, const ActionTest& test) const;
    std::optional<std::size_t> last(std::size_t begin, std::size_t end, const ActionTest& test) const;

    /// A jump, a dropped bagel or a call of the world's own methods.
    std::optional<std::size_t> first_forbidden() const;

private:
    /// Whether it is a setPosition to another cell.
    bool is_jump(std::size_t action) const;
    bool simulate(const Route& rules_say);

    const World* world_;
    Log log_;
    std::vector<Pose> poses_;
    std::vector<std::size_t> move_starts_;
    std::vector<std::int64_t> moves_that_change_;
    std::vector<Step> steps_;
    bool is_true_;
};

}  // namespace mazewalk::buggle
