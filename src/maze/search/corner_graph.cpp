#include "maze/search/corner_graph.hpp"

namespace mazewalk::search {

CornerGraph::CornerGraph(const Corners& corners) : corners_(corners), nodes_(corners.size() + 1) {
    for (unsigned closed = 0; closed < turns_.size(); ++closed)
        for (Sector in = 0; in <= at_the_start; ++in) turns_[closed][in] = onward_from(in, closed, moves());
    for (int node = 0; node < size(); ++node) nodes_[node].closed_corners = corners.closed_corners(node);
}

std::optional<CornerGraph> CornerGraph::of(const Corners& corners, std::int64_t most_edges) {
    // Each edge is found once, from its upper end.
    std::vector<int> lower_ends;
    std::vector<std::uint32_t> found_until(corners.size());
    for (int node = 0; node < corners.size(); ++node) {
        corners.add_seen_below(corners.position(node), lower_ends);
        if (2 * std::ssize(lower_ends) > most_edges) return std::nullopt;
        found_until[node] = lower_ends.size();
    }

    // Each node's `first_edge` starts at the end of its edges, and comes down as they are filled in.
    CornerGraph graph(corners);
    std::vector<Node>& nodes = graph.nodes_;
    for (const int node : lower_ends) ++nodes[node].first_edge;
    for (std::uint32_t node = 0, from_above = 0; node < found_until.size(); ++node)
        nodes[node].first_edge = found_until[node] + (from_above += nodes[node].first_edge);
    nodes.back().first_edge = 2 * lower_ends.size();
    graph.edges_.resize(2 * lower_ends.size());
    const auto add = [&](Node& from, Edge edge) {
        graph.edges_[--from.first_edge] = edge;
        // A shortest route is one backwards too.
        from.ways_through |=
            std::rotl(graph.turns_[from.closed_corners][reverse_of(edge.sector)], sector_count / 2);
    };
    for (std::uint32_t upper = 0, edge = 0; upper < found_until.size(); ++upper) {
        for (; edge < found_until[upper]; ++edge) {
            const std::uint32_t lower = lower_ends[edge];
            const Sector sector = sector_between(corners.position(upper), corners.position(lower));
            add(nodes[upper], {lower, sector});
            add(nodes[lower], {upper, reverse_of(sector)});
        }
    }
    for (int node = 0; node < graph.size(); ++node)
        graph.most_neighbours_ = std::max(graph.most_neighbours_, graph.neighbours(node).size());
    return graph;
}

}  // namespace mazewalk::search
