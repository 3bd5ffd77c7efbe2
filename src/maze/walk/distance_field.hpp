#pragma once

#include <vector>

#include "maze/world/world.hpp"

namespace mazewalk {

/// A breadth-first search out from the goals until it reaches the start. It keeps two bits for each cell:
/// neighbours' distances differ by at most one, so the remainder by three tells which way is nearer.
class DistanceField {
public:
    DistanceField(const World& world, std::vector<Cell> goals, Cell start);

    /// The steps from the start to the nearest goal; nothing if there is no route.
    std::optional<std::int64_t> distance() const { return distance_; }
    /// The answer has a meaning only for a neighbour of a cell at `distance` + 1.
    bool is_at(Cell cell, std::int64_t distance) const { return label(cell) == label_for(distance); }

private:
    static unsigned label_for(std::int64_t distance) { return 1 + distance % 3; }
    unsigned label(Cell cell) const { return labels_[index_of(cell) / 16] >> index_of(cell) % 16 * 2 & 3; }
    void set_label(Cell cell, unsigned label) {
        labels_[index_of(cell) / 16] |= label << index_of(cell) % 16 * 2;
    }

    ZeroedArray<std::uint32_t> labels_;  ///< 0 where it has not been.
    std::optional<std::int64_t> distance_;
};

}  // namespace mazewalk
