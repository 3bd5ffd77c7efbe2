#pragma once

#include <span>

#include "maze/search/corners.hpp"
#include "maze/search/sector.hpp"

namespace mazewalk::search {

struct Edge {
    std::uint32_t node : 28;
    Sector sector : 4;
};

/// Joins the corners that see each other. This is the subgoal graph of Uras, Koenig and Hernández.
class CornerGraph {
public:
    /// Nothing if it would have more than `most_edges`, each of which is counted at both its ends.
    static std::optional<CornerGraph> of(const Corners& corners, std::int64_t most_edges);

    Moves moves() const { return corners_.moves(); }
    int size() const { return corners_.size(); }
    std::span<const Edge> edges() const { return edges_; }
    std::size_t most_neighbours() const { return most_neighbours_; }
    Position position(int node) const { return corners_.position(node); }
    /// The length from a place to a corner that it sees.
    Length length(Position from, int node) const { return open_length(from, position(node), moves()); }

    std::span<const Edge> neighbours(int node) const {
        return {edges_.data() + nodes_[node].first_edge, edges_.data() + nodes_[node + 1].first_edge};
    }
    /// For each sector in which a route may come to the node, those in which a shortest one can go on.
    using Turns = std::array<Sectors, at_the_start + 1>;
    const Turns& turns_with(unsigned closed_corners) const { return turns_[closed_corners]; }
    unsigned closed_corners(int node) const { return nodes_[node].closed_corners; }
    /// The sectors after which some edge goes on. Many edges run into a wall, and lead nowhere.
    Sectors ways_through(int node) const { return nodes_[node].ways_through; }

private:
    struct Node {
        std::uint32_t first_edge = 0;
        Sectors ways_through = 0;
        std::uint8_t closed_corners = 0;
    };

    explicit CornerGraph(const Corners& corners);

    const Corners& corners_;
    std::array<Turns, 16> turns_;
    std::vector<Node> nodes_;  ///< One more marks the end of the last one's edges.
    std::vector<Edge> edges_;
    std::size_t most_neighbours_ = 0;
};

/// Copies those of the edges that lie in the sectors, without a branch that the processor could not predict.
inline std::span<const Edge> edges_in(Sectors sectors, std::span<const Edge> edges, Edge* copies) {
    std::size_t count = 0;
    for (const Edge edge : edges) {
        copies[count] = edge;
        count += sectors >> edge.sector & 1;
    }
    return {copies, count};
}

}  // namespace mazewalk::search
