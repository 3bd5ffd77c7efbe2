#pragma once

#include <span>
#include <vector>

#include "maze/search/cell_numbers.hpp"
#include "maze/search/length.hpp"
#include "maze/world/world.hpp"

namespace mazewalk::search {

/// A shortest route need only bend at the cells that lie diagonally off the corner of a block or the end
/// of a wall. Those are the nodes. Between two of them a route has two kinds of step at most, which span
/// a rectangle, or with diagonals a parallelogram, and the two are joined where that is empty.
/// This is the subgoal graph of Uras, Koenig and Hernández.
class CornerGraph {
public:
    CornerGraph(const World& world, Moves moves);

    Moves moves() const { return moves_; }
    int size() const { return static_cast<int>(positions_.size()); }
    Position position(int node) const { return positions_[node]; }
    std::span<const int> neighbours(int node) const {
        return {edges_.data() + first_edge_[node], edges_.data() + first_edge_[node + 1]};
    }
    /// For a node whose turn will come: on a large graph a search mostly waits for memory.
    void prefetch(int node) const { __builtin_prefetch(neighbours(node).data()); }
    /// The length from a place to a corner that it is joined or linked to.
    Length length(Position from, int node) const { return open_length(from, positions_[node], moves_); }

    /// Replaces `links` with the corners that this free cell would be joined to, or itself if it is one.
    void link(Position from, std::vector<int>& links) const;
    /// Whether going diagonally, then up or down, and then across without meeting a corner leads there.
    bool is_in_plain_sight(Position from, Position to) const;

private:
    void find_corners();
    void measure_runs(Direction towards);
    void join_corners();
    void add_links(Cell from, std::vector<int>& links) const;
    /// Goes straight on while looking left and right, or along the diagonal to the right of `one` while
    /// looking along its two parts.
    template <Moves Kind>
    void sweep(Cell from, Direction one, std::vector<int>& links) const;
    /// The steps in a straight line up to a wall, or onto a corner.
    int run(Cell from, Direction towards) const;

    const World& world_;
    Moves moves_;
    CellNumbers nodes_;
    /// The index is a Direction. A longer run is stored as the most.
    ZeroedArray<std::array<std::uint16_t, 4>> runs_;
    std::vector<Position> positions_;
    std::vector<std::size_t> first_edge_;
    std::vector<int> edges_;
};

}  // namespace mazewalk::search
