#pragma once

#include "search/bucket_queue.hpp"
#include "search/landmarks.hpp"

namespace mazewalk::search {

/// A* over a corner graph. Each thread needs its own.
class CornerSearch {
public:
    CornerSearch(const CornerGraph& graph, const Landmarks& landmarks);

    /// Of a shortest route between two free cells.
    Length length(Query query);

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

    Length search(Query query);
    /// Those of `nodes` that are nearer by way of a place than they were.
    std::span<const Shortcut> shortcuts(Position from, Length so_far, std::span<const int> nodes);

    const CornerGraph& graph_;
    const Landmarks& landmarks_;
    std::vector<State> states_;  ///< All as new between queries.
    BucketQueue queue_;
    std::vector<int> start_links_, goal_links_;
    std::vector<Shortcut> shortcuts_;
};

}  // namespace mazewalk::search
