#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "maze/world/geometry.hpp"
#include "maze/world/zeroed_array.hpp"

namespace mazewalk {

/// A grid of cells that may be blocked or hold a goal (an end or a bagel), with thin walls between them.
/// It takes a byte per cell, and a rim of blocked cells spares the walkers every bounds check.
class World {
public:
    /// A cell's byte. The low four bits are its closed sides, by Direction.
    static constexpr std::uint8_t blocked_bit = 16;
    static constexpr std::uint8_t goal_bit = 32;

    explicit World(Size size) : World(size, [](World&) {}) {}

    /// `fill` runs before the rim is laid, so that memory is taken only as it sets cells.
    template <typename Fill>
    World(Size size, Fill fill) : World(size, size.columns + 1) {
        fill(*this);
        lay_rim();
    }

    std::optional<Position> start;
    Direction heading = Direction::right;

    Size size() const { return size_; }
    std::size_t padded_cells() const { return cells_.size(); }
    Cell cell(Position at) const {
        return Cell{static_cast<std::uint32_t>((at.row + 1) * stride_ + at.column + 1)};
    }
    Position position(Cell cell) const;
    Cell neighbour(Cell cell, Direction direction, std::uint32_t steps = 1) const {
        return Cell{index_of(cell) + steps * offsets_[index_of(direction)]};
    }

    bool is_blocked(Cell cell) const { return (cells_[index_of(cell)] & blocked_bit) != 0; }
    bool is_goal(Cell cell) const { return (cells_[index_of(cell)] & goal_bit) != 0; }
    bool has_wall(Cell cell, Direction side) const {
        return (cells_[index_of(cell)] >> index_of(side) & 1) != 0;
    }
    bool can_step(Cell from, Direction direction) const {
        return !has_wall(from, direction) && !is_blocked(neighbour(from, direction));
    }
    /// Whether both ways to the cell across the corner between these two sides are open.
    bool can_round_corner(Cell from, Direction one, Direction other) const {
        return can_step(from, one) && can_step(from, other) && can_step(neighbour(from, one), other) &&
               can_step(neighbour(from, other), one);
    }
    bool is_blocked(Position at) const { return is_blocked(cell(at)); }
    bool is_goal(Position at) const { return is_goal(cell(at)); }
    bool has_wall(Position at, Direction side) const { return has_wall(cell(at), side); }
    /// The bytes of `count` cells of one row, for code that handles cells in bulk.
    std::span<const std::uint8_t> bytes(Position first, int count) const {
        return {&cells_[index_of(cell(first))], static_cast<std::size_t>(count)};
    }

    bool has_thin_walls() const { return has_thin_walls_; }
    std::int64_t goal_count() const { return goal_count_; }
    /// The first goal in reading order.
    std::optional<Position> first_goal() const { return first_goal_; }

    void block(Position at) { cells_[index_of(cell(at))] |= blocked_bit; }
    /// Blocks the cells of a row for whose letters the test holds, without a branch for each.
    template <typename Test>
    void block_where(int row, std::string_view letters, Test test) {
        for (std::uint8_t* byte = &cells_[index_of(cell({row, 0}))]; const char letter : letters)
            *byte++ |= test(letter) ? blocked_bit : 0;
    }
    void add_goal(Position at);
    void clear_goals();
    /// The border is a wall already, so a wall there changes nothing.
    void add_wall(Position at, Direction side);
    /// A wall that only stops steps out of this cell.
    void add_one_way_wall(Position at, Direction side);

    bool operator==(const World& other) const;

private:
    World(Size size, int stride);
    void lay_rim();

    Size size_;
    int stride_;
    std::array<std::uint32_t, 4> offsets_;
    ZeroedArray<std::uint8_t> cells_;
    std::int64_t goal_count_ = 0;
    std::optional<Position> first_goal_;
    bool has_thin_walls_ = false;
};

/// The blocks come in reading order.
std::vector<Position> blocks_of(const World& world);

/// What `rebuilt` keeps; a test that is not set keeps everything.
struct Keep {
    std::function<bool(Position)> block;
    std::function<bool(Position)> goal;
    std::function<bool(Position, Direction)> wall;  ///< Asked about the walls above and to the left.
};

World rebuilt(const World& world, const Keep& keep);

}  // namespace mazewalk
