#include "maze/world/world.hpp"

namespace mazewalk {

// One column of padding is the right rim of a row and the left rim of the next.
World::World(Size size, int stride)
    : size_(size),
      stride_(stride),
      offsets_{static_cast<std::uint32_t>(-stride_), 1, static_cast<std::uint32_t>(stride_),
               static_cast<std::uint32_t>(-1)},
      cells_((static_cast<std::size_t>(size.rows) + 2) * stride_ + 1) {}

void World::lay_rim() {
    std::fill_n(cells_.data(), stride_, blocked_bit);
    for (int row = 0; row < size_.rows; ++row) block({row, -1});
    std::fill_n(&cells_[index_of(cell({size_.rows, -1}))], stride_ + 1, blocked_bit);
}

Position World::position(Cell cell) const {
    const int index = static_cast<int>(index_of(cell));
    return {index / stride_ - 1, index % stride_ - 1};
}

void World::add_goal(Position at) {
    if (is_goal(at)) return;
    cells_[index_of(cell(at))] |= goal_bit;
    ++goal_count_;
    if (!first_goal_ || at < *first_goal_) first_goal_ = at;
}

void World::clear_goals() {
    if (goal_count_ == 0) return;
    for (std::uint8_t& byte : std::span(cells_.data(), cells_.size())) byte &= ~goal_bit;
    goal_count_ = 0;
    first_goal_.reset();
}

void World::add_wall(Position at, Direction side) {
    if (!size_.holds(moved(at, side))) return;
    add_one_way_wall(at, side);
    add_one_way_wall(moved(at, side), opposite(side));
}

void World::add_one_way_wall(Position at, Direction side) {
    cells_[index_of(cell(at))] |= 1U << index_of(side);
    has_thin_walls_ = true;
}

bool World::operator==(const World& other) const {
    return size_ == other.size_ && start == other.start && heading == other.heading &&
           std::equal(cells_.data(), cells_.data() + cells_.size(), other.cells_.data());
}

std::vector<Position> blocks_of(const World& world) {
    std::vector<Position> blocks;
    for_each_position(world.size(), [&](Position at) {
        if (world.is_blocked(at)) blocks.push_back(at);
    });
    return blocks;
}

World rebuilt(const World& world, const Keep& keep) {
    World copy(world.size());
    copy.start = world.start;
    copy.heading = world.heading;
    for_each_position(world.size(), [&](Position at) {
        if (world.is_blocked(at) && (!keep.block || keep.block(at))) copy.block(at);
        if (world.is_goal(at) && (!keep.goal || keep.goal(at))) copy.add_goal(at);
        for (const Direction side : {Direction::up, Direction::left})
            if (world.has_wall(at, side) && (!keep.wall || keep.wall(at, side))) copy.add_wall(at, side);
    });
    return copy;
}

}  // namespace mazewalk
