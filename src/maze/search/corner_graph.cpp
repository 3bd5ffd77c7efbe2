#include "maze/search/corner_graph.hpp"

#include <climits>

namespace mazewalk::search {
namespace {

constexpr int longest_stored_run = UINT16_MAX;

bool has_block_across_a_corner(const World& world, Cell cell) {
    const Cell above = world.neighbour(cell, Direction::up);
    const Cell below = world.neighbour(cell, Direction::down);
    return world.is_blocked(world.neighbour(above, Direction::left)) ||
           world.is_blocked(world.neighbour(above, Direction::right)) ||
           world.is_blocked(world.neighbour(below, Direction::left)) ||
           world.is_blocked(world.neighbour(below, Direction::right));
}

bool is_corner(const World& world, Cell cell) {
    // This spares most cells of an open map the full test.
    if (!world.has_thin_walls() && !has_block_across_a_corner(world, cell)) return false;
    unsigned open = 0;
    for (const Direction side : clockwise) open |= (world.can_step(cell, side) ? 1U : 0U) << index_of(side);
    bool corner = false;
#pragma GCC unroll 4
    for (const Direction one : clockwise) {
        const Direction other = right_of(one);
        const bool both_open = (open >> index_of(one) & open >> index_of(other) & 1) != 0;
        corner = corner || (both_open && !world.can_round_corner(cell, one, other));
    }
    return corner;
}

}  // namespace

CornerGraph::CornerGraph(const World& world, Moves moves)
    : world_(world), moves_(moves), nodes_(world.padded_cells()), runs_(world.padded_cells()) {
    find_corners();
    for (const Direction towards : clockwise)
        if (moves == Moves::diagonal || !is_upright(towards)) measure_runs(towards);
    join_corners();
}

void CornerGraph::find_corners() {
    for_each_position(world_.size(), [&](Position at) {
        const Cell cell = world_.cell(at);
        if (world_.is_blocked(cell) || !is_corner(world_, cell)) return;
        positions_.push_back(at);
        nodes_.add(cell);
    });
}

void CornerGraph::measure_runs(Direction towards) {
    // A cell's run comes from that of the next one, which must be known first.
    const bool in_reading_order = towards == Direction::up || towards == Direction::left;
    const std::uint32_t first = index_of(world_.cell({0, 0}));
    const std::uint32_t last = index_of(world_.cell({world_.size().rows - 1, world_.size().columns - 1}));
    for (std::uint32_t done = 0; done <= last - first; ++done) {
        const Cell cell{in_reading_order ? first + done : last - done};
        if (world_.is_blocked(cell) || !world_.can_step(cell, towards)) continue;
        const Cell next = world_.neighbour(cell, towards);
        const int beyond = nodes_.has(next) ? 0 : runs_[index_of(next)][index_of(towards)];
        runs_[index_of(cell)][index_of(towards)] =
            static_cast<std::uint16_t>(std::min(beyond + 1, longest_stored_run));
    }
}

int CornerGraph::run(Cell from, Direction towards) const {
    constexpr int hop = longest_stored_run - 1;
    for (int passed = 0;; passed += hop, from = world_.neighbour(from, towards, hop))
        if (const int stored = runs_[index_of(from)][index_of(towards)]; stored < longest_stored_run)
            [[likely]]
            return passed + stored;
}

void CornerGraph::join_corners() {
    first_edge_.reserve(positions_.size() + 1);
    edges_.reserve(8 * positions_.size());
    for (const Position at : positions_) {
        first_edge_.push_back(edges_.size());
        add_links(world_.cell(at), edges_);
    }
    first_edge_.push_back(edges_.size());
}

void CornerGraph::add_links(Cell from, std::vector<int>& links) const {
    for (const Direction one : clockwise) {
        if (moves_ == Moves::diagonal)
            sweep<Moves::diagonal>(from, one, links);
        else if (is_upright(one))
            sweep<Moves::four_way>(from, one, links);
    }
}

template <Moves Kind>
void CornerGraph::sweep(Cell from, Direction one, std::vector<int>& links) const {
    constexpr bool diagonal = Kind == Moves::diagonal;
    const std::array<Direction, 2> sides = {right_of(one), diagonal ? one : left_of(one)};
    // Step by step, the shape that is still empty can only get narrower.
    std::array<int, 2> widths = {INT_MAX, INT_MAX};
    for (Cell cell = from;;) {
        const std::array<int, 2> runs = {run(cell, sides[0]), run(cell, sides[1])};
#pragma GCC unroll 2
        for (const int side : {0, 1}) {
            if (runs[side] > widths[side]) continue;
            const Cell end = world_.neighbour(cell, sides[side], runs[side]);
            const bool ends_at_corner = runs[side] > 0 && nodes_.has(end);
            // The second line from the first cell is the first line of another sweep.
            if (ends_at_corner && (cell != from || side == 0)) links.push_back(nodes_.number_of(end));
            widths[side] = ends_at_corner ? runs[side] - 1 : runs[side];
        }
        // Only at a corner can a diagonal be closed between two open sides, and only the first cell is one.
        const bool is_open = !diagonal      ? world_.can_step(cell, one)
                             : cell == from ? world_.can_round_corner(cell, one, right_of(one))
                                            : runs[0] > 0 && runs[1] > 0;
        if (!is_open) return;
        cell = world_.neighbour(cell, one);
        if (diagonal) cell = world_.neighbour(cell, right_of(one));
        if (nodes_.has(cell)) return links.push_back(nodes_.number_of(cell));
    }
}

void CornerGraph::link(Position from, std::vector<int>& links) const {
    links.clear();
    const Cell cell = world_.cell(from);
    if (nodes_.has(cell)) return links.push_back(nodes_.number_of(cell));
    add_links(cell, links);
}

bool CornerGraph::is_in_plain_sight(Position from, Position to) const {
    const int rows = std::abs(to.row - from.row);
    const int columns = std::abs(to.column - from.column);
    const Direction vertical = to.row < from.row ? Direction::up : Direction::down;
    const Direction level = to.column < from.column ? Direction::left : Direction::right;
    const int diagonals = moves_ == Moves::diagonal ? std::min(rows, columns) : 0;
    Cell cell = world_.cell(from);
    for (int row = 0; row < rows; ++row) {
        const bool diagonal = row < diagonals;
        if (diagonal ? !world_.can_round_corner(cell, vertical, level) : !world_.can_step(cell, vertical))
            return false;
        cell = world_.neighbour(world_.neighbour(cell, vertical), level, diagonal ? 1 : 0);
    }
    return run(cell, level) >= columns - diagonals;
}

}  // namespace mazewalk::search
