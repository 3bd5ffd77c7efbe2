#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "maze/world/world.hpp"

namespace mazewalk {

/// Holds a drawing's rows, at a byte per cell, until its size is known and a World can be made.
class RowStore {
public:
    /// Refuses the row that takes the world past the limit.
    void append(std::string_view row, std::int64_t line);
    /// The width is that of the longest row.
    Size size() const { return size_; }
    /// Hands over the rows, last first, and frees them on the way: the world grows as the store shrinks.
    World build_world(Size size, const std::function<void(World&, int row, std::string_view cells)>& set_row);

private:
    std::vector<std::string> chunks_;
    std::vector<std::uint32_t> lengths_;
    Size size_;
};

}  // namespace mazewalk
