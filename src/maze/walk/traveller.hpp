#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "maze/walk/walkers.hpp"
#include "maze/world/walk.hpp"

namespace mazewalk {

/// Someone standing in a world. It keeps the record, so that a walker's file holds only its rules.
class Traveller {
public:
    Traveller(const World& world, const Rules& rules)
        : world_(world),
          logged_steps_(rules.logged_steps),
          walk_(std::make_unique<Walk>(world)),
          cell_(world.cell(walk_->start)) {}

    Cell cell() const { return cell_; }
    Position position() const { return world_.position(cell_); }
    Direction heading() const { return heading_; }
    Walk& walk() { return *walk_; }

    bool on_goal() const { return world_.is_goal(cell_); }
    bool on_mark() const { return walk_->marked.contains(cell_); }
    bool can_step(Direction direction) const { return world_.can_step(cell_, direction); }
    bool goal_towards(Direction direction) const {
        return can_step(direction) && world_.is_goal(world_.neighbour(cell_, direction));
    }
    bool mark_towards(Direction direction) const {
        return walk_->marked.contains(world_.neighbour(cell_, direction));
    }

    void mark() { walk_->marked.insert(cell_); }

    /// A step into a start that leads nowhere would be taken back at once, and leave no sign.
    void open_the_start_if_it_leads_on() {
        const Cell start = world_.cell(walk_->start);
        walk_->marked.insert(start);
        for (const Direction way : clockwise)
            if (world_.can_step(start, way) && !walk_->marked.contains(world_.neighbour(start, way)))
                walk_->marked.erase(start);
    }

    void step(Direction direction, Rule rule) {
        walk_->route.push(direction);
        move(direction, rule);
    }

    /// Gives up this cell and takes back the step into it.
    void step_back() {
        walk_->dead_ends.insert(cell_);
        move(opposite(walk_->route.pop()), Rule::dead_end);
    }

    Walk finish(Outcome outcome) {
        walk_->outcome = outcome;
        walk_->end = position();
        walk_->heading = heading_;
        return std::move(*walk_);
    }

private:
    void move(Direction direction, Rule rule) {
        cell_ = world_.neighbour(cell_, direction);
        heading_ = direction;
        if (logged_steps_ > 0) [[unlikely]] {
            --logged_steps_;
            walk_->log.push_back({direction, rule});
        }
    }

    const World& world_;
    std::size_t logged_steps_;
    std::unique_ptr<Walk> walk_;  ///< Apart, so that the rest can stay in registers.
    Cell cell_;
    Direction heading_ = walk_->heading;
};

/// The rule that Levels 3 and 4 share: step to the first neighbour that is free and not yet visited.
/// False if there is none.
inline bool step_to_free_neighbour(Traveller& walker, const Rules& rules) {
    const auto step_to_first = [&](Rule rule, auto wanted) {
    // Unrolled, each direction is a branch of its own, which the processor predicts far better.
#pragma GCC unroll 4
        for (const Direction direction : rules.neighbour_order) {
            if (!wanted(direction)) continue;
            walker.step(direction, rule);
            walker.mark();
            return true;
        }
        return false;
    };
    if (rules.end_has_priority &&
        step_to_first(Rule::end_first, [&](Direction to) { return walker.goal_towards(to); }))
        return true;
    return step_to_first(Rule::first_free_neighbour,
                         [&](Direction to) { return walker.can_step(to) && !walker.mark_towards(to); });
}

}  // namespace mazewalk
