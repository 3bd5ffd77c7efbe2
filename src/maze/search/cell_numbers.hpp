#pragma once

#include <bit>
#include <vector>

#include "maze/world/geometry.hpp"

namespace mazewalk::search {

/// Numbers some of a world's cells in reading order. At two bits per cell it stays in the processor's cache.
class CellNumbers {
public:
    explicit CellNumbers(std::size_t padded_cells) : groups_(padded_cells / group_size + 1) {}

    /// Gives the next number to a cell that comes after all so far.
    void add(Cell cell) {
        Group& group = groups_[index_of(cell) / group_size];
        if (group.members == 0) group.first_number = count_;
        group.members |= bit_of(cell);
        ++count_;
    }

    /// The cell must be one that it has.
    int number_of(Cell cell) const {
        const Group& group = groups_[index_of(cell) / group_size];
        return group.first_number + std::popcount(group.members & (bit_of(cell) - 1));
    }

private:
    static constexpr std::uint32_t group_size = 32;
    struct Group {
        std::uint32_t members = 0;
        int first_number = 0;
    };

    static std::uint32_t bit_of(Cell cell) { return 1U << index_of(cell) % group_size; }

    std::vector<Group> groups_;
    int count_ = 0;
};

}  // namespace mazewalk::search
