#pragma once

#include "render/scene.hpp"

namespace mazewalk {

/// Goes through a finished walk's log again, a step at a time. It applies no rule: a cell is shown as
/// marked once the walker has come to it, and only if the finished walk marks it.
class Playback {
public:
    explicit Playback(const Scene& finished);

    /// False after the last step.
    bool advance();

    std::size_t step() const { return step_; }
    Scene scene() const { return {finished_.world, &so_far_, finished_.symbols, finished_.letters}; }
    /// The rule of the last step, or "the start".
    std::string reason() const;

    // What the last step changed.
    std::vector<Position> marked;
    std::optional<Position> given_up;

private:
    void reveal_mark(Position at);

    Scene finished_;
    Walk so_far_;
    std::size_t step_ = 0;
};

}  // namespace mazewalk
