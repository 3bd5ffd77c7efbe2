#pragma once

#include "buggle/deeds.hpp"
#include "world/walk.hpp"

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

    Pose buggle;  ///< The one that is given the moves.

    bool has_bagel(Position at) const { return (cells_[index_of(at)] & bagel_bit) != 0; }
    bool is_painted(Position at) const { return (cells_[index_of(at)] & paint_bit) != 0; }
    void set_bagel(Position at, bool is_there) { set(at, bagel_bit, is_there); }
    void set_paint(Position at, bool is_there) { set(at, paint_bit, is_there); }
    /// The buggle's heading and brush aside.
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

/// Does deeds again on mazewalk's own world, by the rules of the course's Buggle.
class Replay {
public:
    explicit Replay(const World& world) : world_(world), now_(world) {}

    /// False if the deed cannot have happened so; the replay is then over.
    bool apply(const Deed& deed);

    const Snapshot& now() const { return now_; }
    /// Of the buggle who acts.
    Pose pose() const { return poses_.empty() ? now_.buggle : poses_[acting_]; }
    bool is_the_mover_acting() const { return acting_ == mover_.value_or(0); }

private:
    bool act(const Deed& deed, Pose& pose);

    const World& world_;
    Snapshot now_;
    std::vector<Pose> poses_;
    std::size_t acting_ = 0;
    std::optional<std::size_t> mover_;
};

/// Of a step or a bump.
constexpr Direction direction_of(Act act, Direction heading) {
    return act == Act::forward || act == Act::forward_refused ? heading : opposite(heading);
}

}  // namespace mazewalk::buggle
