#include "maze/read/reading.hpp"

#include <algorithm>

#include "support/format.hpp"

namespace mazewalk {

Size checked_size(std::int64_t rows, std::int64_t columns, std::int64_t line) {
    if (rows < 1 || columns < 1)
        throw InputError(line, formatted("a {}x{} world has no cells; give at least one row and one column",
                                         rows, columns));
    if (!within_limit(rows, columns))
        throw InputError(
            line, formatted("a {}x{} world is over the limit of 400 million cells; use 20000x20000 or less",
                            rows, columns));
    return {static_cast<int>(rows), static_cast<int>(columns)};
}

std::string ragged_row_message(std::int64_t cells, std::int64_t cells_in_first) {
    return formatted("this row has {} cells, but the first has {}; make all rows as long", cells,
                     cells_in_first);
}

std::string second_start_message(std::int64_t first_line, bool is_buggle) {
    return formatted("a second {} (the first is on line {}); keep only one", is_buggle ? "buggle" : "start",
                     first_line);
}

void StartFinder::found(Position at, std::int64_t line, std::optional<Direction> heading) {
    if (start_ && (*start_ != at || (heading && heading_)))
        throw InputError(std::max(line, line_),
                         second_start_message(std::min(line, line_), heading.has_value()));
    start_ = at;
    line_ = line;
    if (heading) heading_ = heading;
}

void StartFinder::apply_to(World& world) const {
    world.start = start_;
    world.heading = heading_.value_or(Direction::right);
}

std::optional<Direction> buggle_heading(char32_t symbol) {
    switch (symbol) {
        case '^': return Direction::up;
        case '>': return Direction::right;
        case 'v':
        case 'V': return Direction::down;
        case '<': return Direction::left;
        default: return std::nullopt;
    }
}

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
