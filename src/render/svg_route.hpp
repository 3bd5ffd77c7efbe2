#pragma once

#include "render/svg_map.hpp"

namespace mazewalk::svg {

/// Draws a path a step at a time. Where it passes a cell twice it keeps to one side, like traffic, so
/// that both ways show.
class RoutePen {
public:
    RoutePen(Position start, const std::vector<GridStep>& steps);

    /// Path data to append.
    struct Stroke {
        std::string line;
        std::string arrow;  ///< On a long path only some steps have one.
    };
    Stroke step(GridStep taken);

private:
    std::string turn_towards(Direction direction, Point start) const;

    Position at_;
    std::optional<Point> pen_;
    Direction heading_ = Direction::up;
    int lane_ = 0;  ///< How far to the right of the middle.
    std::size_t arrow_every_;
    std::size_t drawn_ = 0;
};

}  // namespace mazewalk::svg
