#pragma once

#include <vector>

#include "maze/search/cell_numbers.hpp"
#include "maze/search/length.hpp"
#include "maze/world/world.hpp"

namespace mazewalk::search {

/// A shortest route need only bend at the cells that lie diagonally off the corner of a block or the end
/// of a wall. Between two of them a route has two kinds of step at most, which span a rectangle, or with
/// diagonals a parallelogram, and the two see each other where that is empty.
class Corners {
public:
    static constexpr std::int64_t bytes_for_a_cell = 5;

    /// Nothing if there are more than `most`.
    static std::optional<Corners> of(const World& world, Moves moves, std::int64_t most);

    Moves moves() const { return moves_; }
    /// They are numbered in reading order.
    int size() const { return static_cast<int>(positions_.size()); }
    Position position(int corner) const { return positions_[corner]; }
    /// As `onward_from` takes them.
    unsigned closed_corners(int corner) const;

    /// Adds the corners that a free cell sees in lower rows, or to its left in its own.
    void add_seen_below(Position from, std::vector<int>& seen) const;
    /// Replaces `links` with all the corners that a free cell sees, or itself if it is one.
    void link(Position from, std::vector<int>& links) const;
    /// Whether going diagonally, then up or down, and then across without meeting a corner leads there.
    bool is_in_plain_sight(Position from, Position to) const;

private:
    Corners(const World& world, Moves moves);

    void measure_runs();
    /// Goes straight on while looking left and right, or along the diagonal to the right of `One` while
    /// looking along its two parts.
    template <Moves Kind, Direction One>
    void sweep(Cell from, std::vector<int>& seen) const;
    /// The steps in a straight line up to a wall, or onto a corner.
    int run(Cell from, Direction towards) const;
    bool is_corner(Cell cell) const;

    const World& world_;
    Moves moves_;
    /// For each cell, a bit for each open side by Direction, and above those its closed corners.
    ZeroedArray<std::uint8_t> shapes_;
    /// For each cell, a byte for each Direction. A longer run is stored as the most.
    ZeroedArray<std::uint32_t> runs_;
    CellNumbers numbers_;
    std::vector<Position> positions_;
};

}  // namespace mazewalk::search
