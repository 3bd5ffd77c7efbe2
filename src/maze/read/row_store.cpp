#include "maze/read/row_store.hpp"

#include <algorithm>

#include "maze/read/reading.hpp"

namespace mazewalk {

void RowStore::append(std::string_view row, std::int64_t line) {
    constexpr std::size_t chunk_bytes = 4 << 20;
    size_ = checked_size(size_.rows + 1, std::max<std::int64_t>({size_.columns, std::ssize(row), 1}), line);
    if (chunks_.empty())
        chunks_.emplace_back();
    else if (!row.empty() && chunks_.back().size() + row.size() > chunk_bytes)
        chunks_.emplace_back().reserve(chunk_bytes);
    chunks_.back() += row;
    lengths_.push_back(static_cast<std::uint32_t>(row.size()));
}

World RowStore::build_world(Size size,
                            const std::function<void(World&, int row, std::string_view cells)>& set_row) {
    return World(size, [&](World& world) {
        for (int row = size_.rows - 1; row >= 0; --row) {
            if (chunks_.back().size() < lengths_[row]) chunks_.pop_back();
            std::string& chunk = chunks_.back();
            const std::size_t begin = chunk.size() - lengths_[row];
            set_row(world, row, std::string_view(chunk).substr(begin));
            chunk.resize(begin);
        }
        chunks_.clear();
    });
}

}  // namespace mazewalk
