#include "maze/search/corner_search.hpp"

#include <algorithm>
#include <utility>

namespace mazewalk::search {

// Diagonal lengths lie close together, and a corner that is taken too early has to be taken again.
CornerSearch::CornerSearch(const CornerGraph& graph, const Landmarks& landmarks)
    : graph_(graph),
      landmarks_(landmarks),
      queue_(graph.moves() == Moves::diagonal ? straight_step / 4 : straight_step),
      onward_(graph.most_neighbours()),
      shortcuts_(graph.most_neighbours()) {
    states_.reserve(graph.size());
    take_pages_now(states_.data(), states_.capacity() * sizeof(State));
    for (int node = 0; node < graph.size(); ++node) {
        const std::span<const Edge> edges = graph.neighbours(node);
        states_.push_back({.bearings = landmarks.of_node(node),
                           .position = graph.position(node),
                           .first_edge = static_cast<std::uint32_t>(edges.data() - graph.edges().data()),
                           .edge_count = static_cast<std::uint32_t>(edges.size()),
                           .ways_through = graph.ways_through(node),
                           .closed_corners = static_cast<std::uint8_t>(graph.closed_corners(node))});
    }
}

Length CornerSearch::length(Query query, std::span<const int> start_links, std::span<const int> goal_links) {
    if (start_links.empty() || goal_links.empty() || !landmarks_.are_connected(start_links[0], goal_links[0]))
        return no_route;

    for (const int node : goal_links) {
        State& state = states_[node];
        state.is_linked_to_goal = true;
        const Sector from_goal =
            state.position == query.goal ? at_the_start : sector_between(query.goal, state.position);
        state.ways_through |= std::rotl(graph_.turns_with(state.closed_corners)[from_goal], sector_count / 2);
    }
    const Length shortest = search(query, start_links, goal_links);
    for (const int node : goal_links) {
        states_[node].is_linked_to_goal = false;
        states_[node].ways_through = graph_.ways_through(node);
    }
    queue_.for_each_pushed([&](int node) { states_[node].distance = no_route; });
    return shortest;
}

Length CornerSearch::search(Query query, std::span<const int> start_links, std::span<const int> goal_links) {
    const Landmarks::Bearings goal = landmarks_.of_cell(query.goal, goal_links);
    queue_.clear(std::max(open_length(query.start, query.goal, graph_.moves()),
                          landmarks_.least_distance(landmarks_.of_node(start_links[0]), goal) -
                              graph_.length(query.start, start_links[0])));
    Length best = no_route;
    const auto reach = [&](int node, Length distance, Sector came_in) {
        State& state = states_[node];
        __builtin_prefetch(graph_.edges().data() + state.first_edge);
        state.distance = distance;
        state.is_waiting = true;
        state.came_in = came_in;
        const Length straight_on = open_length(query.goal, state.position, graph_.moves());
        if (state.is_linked_to_goal) best = std::min(best, distance + straight_on);
        queue_.push(distance + std::max(straight_on, landmarks_.least_distance(state.bearings, goal)), node);
    };
    for (const int node : start_links) {
        const Position at = states_[node].position;
        if (at == query.start)
            reach(node, 0, at_the_start);
        else if (const Sector sector = sector_between(query.start, at);
                 (states_[node].ways_through >> sector & 1) != 0)
            reach(node, open_length(query.start, at, graph_.moves()), sector);
    }
    while (const std::optional<int> node = queue_.pop_below(best)) {
        State& state = states_[*node];
        if (std::exchange(state.is_waiting, false))
            for (const auto [edge, distance] : shortcuts_from(state)) reach(edge.node, distance, edge.sector);
    }
    return best;
}

inline std::span<const CornerSearch::Shortcut> CornerSearch::shortcuts_from(const State& from) {
    const Moves moves = graph_.moves();
    const Position at = from.position;
    const Length so_far = from.distance;
    Shortcut* end = shortcuts_.data();
    const Sectors onward = graph_.turns_with(from.closed_corners)[from.came_in];
    std::span<const Edge> edges = graph_.edges().subspan(from.first_edge, from.edge_count);
    // In a maze there are too few to be worth sorting out first.
    if (edges.size() > 3) edges = edges_in(onward, edges, onward_.data());
    for (const Edge edge : edges) {
        const State& state = states_[edge.node];
        const Length distance = so_far + open_length(at, state.position, moves);
        // Without a branch, again.
        *end = {edge, distance};
        end += (distance < state.distance ? 1 : 0) & (onward & state.ways_through) >> edge.sector;
    }
    return {shortcuts_.data(), end};
}

// Dijkstra's method. No edge is shorter than a bucket is wide, so the rough order does no harm.
std::vector<Length> distances_from(const CornerGraph& graph, int source, BucketQueue& queue) {
    std::vector<Length> distances(graph.size(), no_route);
    constexpr std::uint8_t settled = UINT8_MAX;
    std::vector<std::uint8_t> came_in(graph.size(), at_the_start);
    std::vector<Edge> onward(graph.most_neighbours());
    queue.clear(0);
    queue.push(distances[source] = 0, source);
    while (const std::optional<int> node = queue.pop_below(no_route)) {
        const Sector sector = std::exchange(came_in[*node], settled);
        if (sector == settled) continue;
        const Position at = graph.position(*node);
        const Length so_far = distances[*node];
        for (const auto [next, way] : edges_in(graph.turns_with(graph.closed_corners(*node))[sector],
                                               graph.neighbours(*node), onward.data()))
            if (const Length distance = so_far + graph.length(at, next); distance < distances[next]) {
                distances[next] = distance;
                came_in[next] = (graph.ways_through(next) >> way & 1) != 0 ? way : settled;
                __builtin_prefetch(graph.neighbours(next).data());
                if (came_in[next] != settled) queue.push(distance, next);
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
