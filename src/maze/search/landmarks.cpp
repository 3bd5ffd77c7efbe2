#include "maze/search/landmarks.hpp"

#include <algorithm>

#include "maze/search/corner_search.hpp"

namespace mazewalk::search {

Landmarks::Landmarks(const CornerGraph& graph, std::size_t count)
    : graph_(graph),
      count_(std::min(count, Bearings().size())),
      bearings_(graph.size()),
      part_(graph.size(), -1) {
    if (graph.size() == 0) return;
    int landmark = find_parts();
    BucketQueue queue(straight_step);
    std::vector<Length> to_nearest(graph.size(), no_route);
    for (std::size_t i = 0; i < count_; ++i) {
        const std::vector<Length> distances = distances_from(graph, landmark, queue);
        if (i == 0 && graph.moves() == Moves::diagonal) fit_unit_to(distances);
        for (int node = 0; node < graph.size(); ++node) {
            bearings_[node][i] = stored(distances[node]);
            to_nearest[node] = distances[node] == no_route ? -1 : std::min(to_nearest[node], distances[node]);
        }
        // The next is the corner furthest from all so far.
        landmark = static_cast<int>(std::ranges::max_element(to_nearest) - to_nearest.begin());
    }
}

/// Whole steps are exact without diagonals. With them, the finest unit that stores any distance is best.
void Landmarks::fit_unit_to(const std::vector<Length>& distances) {
    Length furthest = 0;
    for (const Length distance : distances)
        furthest = std::max(furthest, distance == no_route ? 0 : distance);
    unit_ = 2 * furthest / INT16_MAX + 1;
    rounding_ = 2 * unit_;  // Once for the corner, and once more for a cell that is linked to it.
}

int Landmarks::find_parts() {
    std::pair<std::size_t, int> largest = {0, 0};
    std::vector<int> members;
    for (int first = 0; first < graph_.size(); ++first) {
        if (part_[first] >= 0) continue;
        members = {part_[first] = first};
        for (std::size_t i = 0; i < members.size(); ++i) {
            for (const Edge edge : graph_.neighbours(members[i])) {
                const int next = edge.node;
                if (part_[next] >= 0) continue;
                part_[next] = first;
                members.push_back(next);
            }
        }
        largest = std::max(largest, {members.size(), members.back()});
    }
    return largest.second;
}

Landmarks::Bearings Landmarks::of_cell(Position at, std::span<const int> links) const {
    Bearings nearest;
    nearest.fill(INT16_MAX);
    for (const int node : links) {
        const std::int16_t link = stored(graph_.length(at, node));
        const auto most = static_cast<std::int16_t>(INT16_MAX - link);
        const Bearings own = bearings_[node];
#pragma GCC unroll 1
        for (std::size_t i = 0; i < nearest.size(); ++i)
            nearest[i] = std::min(nearest[i], static_cast<std::int16_t>(std::min(own[i], most) + link));
    }
    std::fill(nearest.begin() + count_, nearest.end(), 0);
    return nearest;
}

}  // namespace mazewalk::search
