#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "maze/world/geometry.hpp"

namespace mazewalk {

/// A maze whose cells may have costs. Unlike a World it is made to be plain, and not to be quick.
struct Terrain {
    static constexpr char wall = '#';

    Size size;
    std::string cells;  ///< Each is a wall or a digit, in reading order.
    Position start, end;

    std::size_t index_of(Position at) const {
        return static_cast<std::size_t>(at.row) * size.columns + at.column;
    }
    char& operator[](Position at) { return cells[index_of(at)]; }
    char operator[](Position at) const { return cells[index_of(at)]; }
    bool is_free(Position at) const { return size.holds(at) && (*this)[at] != wall; }
    bool is_an_end(Position at) const { return at == start || at == end; }
    bool operator==(const Terrain&) const = default;
};

/// The cells that a route passes, in order and with both its ends.
using Track = std::vector<Position>;

/// What each step adds to a position: up, right, down and left, and then clockwise from up and right.
constexpr std::array<Position, 8> step_offsets = {
    {{-1, 0}, {0, 1}, {1, 0}, {0, -1}, {-1, 1}, {1, 1}, {1, -1}, {-1, -1}}};

constexpr Position operator+(Position one, Position other) {
    return {one.row + other.row, one.column + other.column};
}

constexpr Position operator-(Position one, Position other) {
    return {one.row - other.row, one.column - other.column};
}

}  // namespace mazewalk
