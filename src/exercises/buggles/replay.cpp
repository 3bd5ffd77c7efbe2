#include "exercises/buggles/replay.hpp"

#include <algorithm>

namespace mazewalk::buggle {

Snapshot::Snapshot(const World& world)
    : buggle{*world.start, world.heading}, columns_(world.size().columns), cells_(world.size().cells()) {
    for_each_position(world.size(), [&](Position at) { set_bagel(at, world.is_goal(at)); });
}

bool Simulation::apply(const Action& action) {
    if (action.act == Act::meddle) return true;
    if (action.act == Act::birth) {
        acting_ = poses_.size();
        poses_.push_back({*world_.start, world_.heading});
    } else if (action.act == Act::choose) {
        if (action.number < 0 || action.number >= std::ssize(poses_)) return false;
        acting_ = action.number;
    } else if (poses_.empty() || !act(action, poses_[acting_])) {
        return false;
    }
    now_.buggle = poses_[mover_.value_or(0)];
    return true;
}

bool Simulation::act(const Action& action, Pose& pose) {
    const auto is_open = [&](Direction side) { return world_.can_step(world_.cell(pose.at), side); };
    const bool has_bagel = now_.has_bagel(pose.at);
    const Size size = world_.size();
    switch (action.act) {
        case Act::move: mover_ = mover_.value_or(acting_); return true;
        case Act::forward:
        case Act::backward:
            if (!is_open(direction_of(action.act, pose.heading))) return false;
            if (pose.brush != Brush::up) now_.set_paint(pose.at, pose.brush == Brush::down);
            pose.at = moved(pose.at, direction_of(action.act, pose.heading));
            return true;
        case Act::forward_refused:
        case Act::backward_refused: return !is_open(direction_of(action.act, pose.heading));
        case Act::right: pose.heading = right_of(pose.heading); return true;
        case Act::left: pose.heading = left_of(pose.heading); return true;
        case Act::face:
            if (action.number < 0 || action.number >= std::ssize(clockwise)) return false;
            pose.heading = clockwise[action.number];
            return true;
        case Act::jump:
            if (action.number < 0 || action.number >= size.cells()) return false;
            pose.at = {action.number / size.columns, action.number % size.columns};
            return true;
        case Act::wall_seen: return !is_open(pose.heading);
        case Act::no_wall_seen: return is_open(pose.heading);
        case Act::bagel_seen:
        case Act::drop_refused: return has_bagel;
        case Act::no_bagel_seen:
        case Act::eat_refused: return !has_bagel;
        case Act::eat: now_.set_bagel(pose.at, false); return has_bagel;
        case Act::drop: now_.set_bagel(pose.at, true); return !has_bagel;
        case Act::paint:
        case Act::wipe: now_.set_paint(pose.at, action.act == Act::paint); return true;
        case Act::brush_down: pose.brush = Brush::down; return true;
        case Act::white_brush_down: pose.brush = Brush::white; return true;
        case Act::brush_up: pose.brush = Brush::up; return true;
        default: return false;
    }
}

Replay::Replay(const World& world, Log log, const Route& rules_say)
    : world_(&world), log_(std::move(log)), is_true_(simulate(rules_say)) {
    if (is_true_) return;
    log_ = {};
    move_starts_.clear();
    moves_that_change_.clear();
    steps_.clear();
}

bool Replay::simulate(const Route& rules_say) {
    Simulation simulation(*world_);
    Snapshot before_move = simulation.now();
    const auto end_move = [&] {
        if (simulation.now().looks_like(before_move)) return;
        moves_that_change_.push_back(std::ssize(move_starts_));
        before_move = simulation.now();
    };
    std::size_t right_steps = 0;
    const auto add_step = [&](Step step) {
        const bool is_right = right_steps == steps_.size() && std::ssize(steps_) < rules_say.size() &&
                              rules_say[right_steps] == step.direction;
        if (!is_right && !steps_.empty() && steps_.back().direction == opposite(step.direction) &&
            (move_starts_.empty() || steps_.back().action > move_starts_.back()))
            steps_.pop_back();
        else
            steps_.push_back(step);
        right_steps = is_right ? steps_.size() : std::min(right_steps, steps_.size());
    };

    bool has_jumped = false;
    poses_.reserve(size());
    for (std::size_t action = 0; action < size(); ++action) {
        poses_.push_back(simulation.pose());
        if (act(action) == Act::move) {
            end_move();
            move_starts_.push_back(action);
        }
        if (!simulation.apply(log_.actions[action])) return false;
        has_jumped = has_jumped || is_jump(action);
        if (is_step(act(action)) && simulation.is_the_mover_acting() && !has_jumped)
            add_step({action, direction_of(act(action), poses_[action].heading)});
    }
    end_move();
    return true;
}

Snapshot Replay::after(std::size_t actions) const {
    Simulation simulation(*world_);
    for (std::size_t action = 0; action < actions; ++action) simulation.apply(log_.actions[action]);
    return simulation.now();
}

std::int64_t Replay::move_of(std::size_t action) const {
    return std::ranges::upper_bound(move_starts_, action) - move_starts_.begin();
}

std::size_t Replay::end_of_move(std::int64_t move) const {
    return move < 0 ? 0 : move < std::ssize(move_starts_) ? move_starts_[move] : size();
}

std::size_t Replay::steps_along(const Route& route) const {
    std::size_t count = 0;
    while (count < std::min<std::size_t>(steps_.size(), route.size()) &&
           steps_[count].direction == route[count])
        ++count;
    return count;
}

std::optional<std::size_t> Replay::first(std::size_t begin, std::size_t end, const ActionTest& test) const {
    for (std::size_t action = begin; action < std::min(end, size()); ++action)
        if (test(action)) return action;
    return std::nullopt;
}

std::optional<std::size_t> Replay::last(std::size_t begin, std::size_t end, const ActionTest& test) const {
    for (std::size_t action = std::min(end, size()); action > begin; --action)
        if (test(action - 1)) return action - 1;
    return std::nullopt;
}

std::optional<std::size_t> Replay::first_forbidden() const {
    return first(0, size(), [&](std::size_t action) {
        return act(action) == Act::drop || act(action) == Act::meddle || is_jump(action);
    });
}

bool Replay::is_jump(std::size_t action) const {
    const Position from = poses_[action].at;
    return act(action) == Act::jump &&
           log_.actions[action].number != from.row * world_->size().columns + from.column;
}

}  // namespace mazewalk::buggle
