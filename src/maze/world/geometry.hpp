#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <numbers>
#include <string_view>

namespace mazewalk {

enum class Direction : std::uint8_t { up, right, down, left };

using DirectionOrder = std::array<Direction, 4>;
constexpr DirectionOrder clockwise = {Direction::up, Direction::right, Direction::down, Direction::left};

constexpr std::array<std::string_view, 4> compass_names = {"north", "east", "south", "west"};

constexpr unsigned index_of(Direction direction) {
    return static_cast<unsigned>(direction);
}
constexpr Direction right_of(Direction heading) {
    return static_cast<Direction>((index_of(heading) + 1) % 4);
}
constexpr Direction opposite(Direction heading) {
    return static_cast<Direction>((index_of(heading) + 2) % 4);
}
constexpr Direction left_of(Direction heading) {
    return static_cast<Direction>((index_of(heading) + 3) % 4);
}
constexpr bool is_upright(Direction direction) {
    return direction == Direction::up || direction == Direction::down;
}

/// Rows and columns count from 0, at the top left. Positions sort in reading order.
struct Position {
    int row = 0;
    int column = 0;
    auto operator<=>(const Position&) const = default;
};

constexpr Position moved(Position from, Direction direction) {
    constexpr std::array<int, 4> rows = {-1, 0, 1, 0};
    constexpr std::array<int, 4> columns = {0, 1, 0, -1};
    return {from.row + rows[index_of(direction)], from.column + columns[index_of(direction)]};
}

/// A step to one of the eight cells around.
struct GridStep {
    Direction direction;
    bool is_diagonal = false;  ///< It also goes a cell in the direction to the right of that.
};

constexpr Position moved(Position from, GridStep step) {
    const Position ahead = moved(from, step.direction);
    return step.is_diagonal ? moved(ahead, right_of(step.direction)) : ahead;
}

/// The length of a route with these numbers of steps.
constexpr double octile_length(std::int64_t straight, std::int64_t diagonal) {
    return static_cast<double>(straight) + static_cast<double>(diagonal) * std::numbers::sqrt2;
}

struct Query {
    Position start;
    Position goal;
};

struct Size {
    int rows = 0;
    int columns = 0;

    constexpr std::int64_t cells() const { return std::int64_t{rows} * columns; }
    constexpr bool holds(Position at) const {
        return at.row >= 0 && at.row < rows && at.column >= 0 && at.column < columns;
    }
    bool operator==(const Size&) const = default;
};

constexpr std::int64_t max_cells = 400'000'000;

constexpr bool within_limit(std::int64_t rows, std::int64_t columns) {
    return rows <= max_cells && columns <= max_cells && rows * columns <= max_cells;
}

/// Calls `visit` with every position, in reading order.
template <typename Visit>
void for_each_position(Size size, Visit visit) {
    for (int row = 0; row < size.rows; ++row)
        for (int column = 0; column < size.columns; ++column) visit(Position{row, column});
}

/// A position as an index into a world's padded grid.
enum class Cell : std::uint32_t {};

constexpr std::uint32_t index_of(Cell cell) {
    return static_cast<std::uint32_t>(cell);
}

}  // namespace mazewalk
