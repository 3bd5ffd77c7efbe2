#pragma once

#include "search/bucket_queue.hpp"
#include "search/corner_graph.hpp"

namespace mazewalk::search {

/// From one corner to each, or `no_route`. The queue's buckets are at most a straight step wide.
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
