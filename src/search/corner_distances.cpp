#include "search/corner_distances.hpp"

#include <algorithm>
#include <utility>

namespace mazewalk::search {

// Dijkstra's method. No edge is shorter than a bucket is wide, so the rough order does no harm.
std::vector<Length> distances_from(const CornerGraph& graph, int source, BucketQueue& queue) {
    std::vector<Length> distances(graph.size(), no_route);
    std::vector<std::uint8_t> is_settled(graph.size());
    queue.clear(0);
    queue.push(distances[source] = 0, source);
    while (const std::optional<int> node = queue.pop_below(no_route)) {
        if (std::exchange(is_settled[*node], 1) != 0) continue;
        const Position at = graph.position(*node);
        const Length so_far = distances[*node];
        for (const int next : graph.neighbours(*node))
            if (const Length distance = so_far + graph.length(at, next); distance < distances[next]) {
                graph.prefetch(next);
                queue.push(distances[next] = distance, next);
            }
    }
    return distances;
}

DistanceTable::DistanceTable(const CornerGraph& graph) : graph_(graph) {
    BucketQueue queue(straight_step);
    for (int node = 0; node < graph.size(); ++node) distances_.push_back(distances_from(graph, node, queue));
}

Length DistanceTable::length(Query query, std::span<const int> start_links,
                             std::span<const int> goal_links) const {
    Length best = no_route;
    for (const int last : goal_links) {
        const Length to_goal = graph_.length(query.goal, last);
        for (const int first : start_links)
            if (const Length between = distances_[last][first]; between != no_route)
                best = std::min(best, graph_.length(query.start, first) + between + to_goal);
    }
    return best;
}

}  // namespace mazewalk::search
