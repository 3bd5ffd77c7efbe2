#include "maze/search/corner_search.hpp"

#include <algorithm>
#include <utility>

namespace mazewalk::search {

// Diagonal lengths lie close together, and a corner that is taken too early has to be taken again.
CornerSearch::CornerSearch(const CornerGraph& graph, const Landmarks& landmarks)
    : graph_(graph),
      landmarks_(landmarks),
      states_(graph.size()),
      queue_(graph.moves() == Moves::diagonal ? straight_step / 8 : straight_step) {}

Length CornerSearch::length(Query query, std::span<const int> start_links, std::span<const int> goal_links) {
    if (start_links.empty() || goal_links.empty() || !landmarks_.are_connected(start_links[0], goal_links[0]))
        return no_route;

    for (const int node : goal_links) states_[node].is_linked_to_goal = true;
    const Length shortest = search(query, start_links, goal_links);
    for (const int node : goal_links) states_[node] = {};
    queue_.for_each_pushed([&](int node) { states_[node] = {}; });
    return shortest;
}

Length CornerSearch::search(Query query, std::span<const int> start_links, std::span<const int> goal_links) {
    const Landmarks::Bearings goal = landmarks_.of_cell(query.goal, goal_links);
    queue_.clear(std::max(open_length(query.start, query.goal, graph_.moves()),
                          landmarks_.least_distance(landmarks_.of_cell(query.start, start_links), goal)));
    Length best = no_route;
    const auto go_on = [&](Position from, Length so_far, std::span<const int> nodes) {
        for (const auto [node, distance] : shortcuts(from, so_far, nodes)) {
            graph_.prefetch(node);
            State& state = states_[node];
            state.distance = distance;
            state.is_waiting = true;
            const Length straight_on = graph_.length(query.goal, node);
            if (state.is_linked_to_goal) best = std::min(best, distance + straight_on);
            queue_.push(
                distance + std::max(straight_on, landmarks_.least_distance(landmarks_.of_node(node), goal)),
                node);
        }
    };
    go_on(query.start, 0, start_links);
    while (const std::optional<int> node = queue_.pop_below(best))
        if (std::exchange(states_[*node].is_waiting, false))
            go_on(graph_.position(*node), states_[*node].distance, graph_.neighbours(*node));
    return best;
}

std::span<const CornerSearch::Shortcut> CornerSearch::shortcuts(Position from, Length so_far,
                                                                std::span<const int> nodes) {
    if (shortcuts_.size() < nodes.size()) shortcuts_.resize(nodes.size());
    Shortcut* end = shortcuts_.data();
    // Without a branch, which the processor could not predict.
    for (const int node : nodes) {
        __builtin_prefetch(&landmarks_.of_node(node));
        *end = {node, so_far + graph_.length(from, node)};
        end += end->distance < states_[node].distance ? 1 : 0;
    }
    return {shortcuts_.data(), end};
}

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
