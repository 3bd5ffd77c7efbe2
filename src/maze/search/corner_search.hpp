#pragma once

#include "maze/search/bucket_queue.hpp"
#include "maze/search/corner_graph.hpp"
#include "maze/search/landmarks.hpp"

namespace mazewalk::search {

/// A* over a corner graph. Each thread needs its own.
class CornerSearch {
public:
    CornerSearch(const CornerGraph& graph, const Landmarks& landmarks);

    /// Of a shortest route between two places, by way of the corners that they are linked to.
    Length length(Query query, std::span<const int> start_links, std::span<const int> goal_links);

private:
    struct State {
        Length distance = no_route;
        bool is_linked_to_goal = false;
        bool is_waiting = false;  ///< Its neighbours have not yet been given this distance.
    };
    struct Shortcut {
        int node;
        Length distance;
    };

    Length search(Query query, std::span<const int> start_links, std::span<const int> goal_links);
    /// The nodes that are nearer by way of a place than they were.
    std::span<const Shortcut> shortcuts(Position from, Length so_far, std::span<const int> nodes);

    const CornerGraph& graph_;
    const Landmarks& landmarks_;
    std::vector<State> states_;  ///< All as new between queries.
    BucketQueue queue_;
    std::vector<Shortcut> shortcuts_;
};

/// The distance from one corner to each, or `no_route`. The queue's buckets are at most a straight step wide.
std::vector<Length> distances_from(const CornerGraph& graph, int source, BucketQueue& queue);

/// The distance between every two corners. Where they are few, looking it up beats any search.
class DistanceTable {
public:
    explicit DistanceTable(const CornerGraph& graph);

    /// Of a shortest route between two places, by way of the corners that they are linked to.
    Length length(Query query, std::span<const int> start_links, std::span<const int> goal_links) const;

private:
    const CornerGraph& graph_;
    std::vector<std::vector<Length>> distances_;
};

}  // namespace mazewalk::search
