#include <set>

#include "maze/render/svg_map.hpp"
#include "support/format.hpp"

namespace mazewalk::svg {
namespace {

constexpr int offset_units = 4;
constexpr std::size_t most_arrows = 2000;

Point shifted(Point from, GridStep towards, int units) {
    const Position unit = moved({}, towards);
    return {from.x + unit.column * units, from.y + unit.row * units};
}

std::string line_between(Point from, Point to) {
    if (from.x == to.x) return from.y == to.y ? "" : formatted("v{}", to.y - from.y);
    return from.y == to.y ? formatted("h{}", to.x - from.x)
                          : formatted("l{} {}", to.x - from.x, to.y - from.y);
}

}  // namespace

RoutePen::RoutePen(Position start, const std::vector<GridStep>& steps)
    : at_(start), arrow_every_(steps.size() / most_arrows + 1) {
    std::set<Position> passed = {start};
    for (const GridStep taken : steps) {
        if (passed.insert(start = moved(start, taken)).second) continue;
        offset_ = offset_units;
        break;
    }
}

/// A turn away from the side that the line keeps to goes round the middle of the cell, and leaves its mark in
/// view.
std::string RoutePen::turn_towards(Direction direction, Point start) const {
    if (direction == heading_ || direction == right_of(heading_)) return line_between(*pen_, start);
    const Point corner = shifted(*pen_, {heading_}, 2 * offset_);
    const Point second_corner = shifted(corner, {left_of(heading_)}, 2 * offset_);
    return line_between(*pen_, corner) + line_between(corner, second_corner) +
           line_between(second_corner, start);
}

RoutePen::Stroke RoutePen::step(GridStep taken) {
    const GridStep to_the_right = {right_of(taken.direction), taken.is_diagonal};
    const Point middle = shifted(centre_of(at_), to_the_right, offset_);
    const Point from = shifted(middle, taken, offset_);
    const Point to = shifted(middle, taken, cell_units - offset_);
    Stroke stroke{(pen_ ? turn_towards(taken.direction, from) : formatted("M{} {}", from.x, from.y)) +
                  line_between(from, to)};
    if (drawn_++ % arrow_every_ == 0) {
        const Point tip = shifted(middle, taken, cell_units / 2 + 2);
        const Point base = shifted(tip, taken, taken.is_diagonal ? -3 : -4);
        const Point corner = shifted(base, to_the_right, -2);
        stroke.arrow = formatted("M{} {}{}{}z", tip.x, tip.y, line_between(tip, corner),
                                 line_between(corner, shifted(base, to_the_right, 2)));
    }
    pen_ = to;
    heading_ = taken.direction;
    at_ = moved(at_, taken);
    return stroke;
}

}  // namespace mazewalk::svg
