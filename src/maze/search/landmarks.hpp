#pragma once

#include <algorithm>

#include "maze/search/corner_graph.hpp"

namespace mazewalk::search {

/// A place's distances to a few far-apart corners, rounded down. Two places are at least as far apart as
/// any of those distances differ, which in a maze says far more than the straight line.
class Landmarks {
public:
    /// Aligned, so that each lies in one cache line.
    struct alignas(32) Bearings : std::array<std::int16_t, 16> {};

    /// With `count` 0 it only finds the connected parts.
    Landmarks(const CornerGraph& graph, std::size_t count);

    const Bearings& of_node(int node) const { return bearings_[node]; }
    /// Works out any cell's bearings from its links to the graph.
    Bearings of_cell(Position at, std::span<const int> links) const;
    bool are_connected(int node, int other) const { return part_[node] == part_[other]; }

    Length least_distance(const Bearings& one, const Bearings& other) const {
        std::int16_t most = 0;
        // Left as a loop, this becomes a few vector instructions.
#pragma GCC unroll 1
        for (std::size_t i = 0; i < one.size(); ++i) {
            const auto difference = static_cast<std::int16_t>(one[i] - other[i]);
            most = std::max(most, std::max(difference, static_cast<std::int16_t>(-difference)));
        }
        return most * unit_ - rounding_;
    }

private:
    /// Gives a node of the largest part.
    int find_parts();
    void fit_unit_to(const std::vector<Length>& distances);
    /// Longer distances are stored as the most, which keeps the bound true.
    std::int16_t stored(Length distance) const {
        return static_cast<std::int16_t>(std::min<Length>(distance / unit_, INT16_MAX));
    }

    const CornerGraph& graph_;
    std::size_t count_;
    Length unit_ = straight_step;  ///< The bearings are counted in this.
    Length rounding_ = 0;          ///< The most by which rounding can widen a difference.
    std::vector<Bearings> bearings_;
    std::vector<int> part_;
};

}  // namespace mazewalk::search
