#include "search/corner_graph.hpp"

#include <climits>

namespace mazewalk::search {
namespace {

bool is_corner(const World& world, Cell cell) {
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

CornerGraph::CornerGraph(const World& world)
    : world_(world), node_plus_one_(world.padded_cells()), runs_(world.padded_cells()) {
    find_corners();
    measure_runs();
    join_corners();
}

void CornerGraph::find_corners() {
    for_each_position(world_.size(), [&](Position at) {
        const Cell cell = world_.cell(at);
        if (world_.is_blocked(cell) || !is_corner(world_, cell)) return;
        positions_.push_back(at);
        node_plus_one_[index_of(cell)] = size();
    });
}

void CornerGraph::measure_runs() {
    const Size size = world_.size();
    for (int row = 0; row < size.rows; ++row) {
        for (const int side : {0, 1}) {
            const Direction towards = side == 0 ? Direction::left : Direction::right;
            Cell cell = world_.cell({row, side == 0 ? 0 : size.columns - 1});
            for (int count = 0, run = 0; count < size.columns;
                 ++count, cell = world_.neighbour(cell, opposite(towards))) {
                run = world_.can_step(cell, towards) ? run + 1 : 0;
                runs_[index_of(cell)][side] = run;
                if (node_at(cell) >= 0) run = 0;
            }
        }
    }
}

void CornerGraph::join_corners() {
    first_edge_.reserve(positions_.size() + 1);
    edges_.reserve(8 * positions_.size());
    for (const Position at : positions_) {
        first_edge_.push_back(edges_.size());
        scan(at, Direction::up, true, edges_);
        scan(at, Direction::down, false, edges_);
    }
    first_edge_.push_back(edges_.size());
}

void CornerGraph::scan(Position from, Direction vertical, bool with_own_row, std::vector<Edge>& links) const {
    // Row by row, the rectangle that is still empty can only get narrower.
    std::array<int, 2> widths = {INT_MAX, INT_MAX};
    Cell cell = world_.cell(from);
    for (int rows = 0;; ++rows) {
        if (rows > 0 && node_at(cell) >= 0) return links.push_back({node_at(cell), rows});
        for (const int side : {0, 1}) {
            const int run = runs_[index_of(cell)][side];
            if (run > widths[side]) continue;
            const int node = run > 0 ? node_at(Cell{index_of(cell) + (side == 0 ? -run : run)}) : -1;
            if (node >= 0 && (rows > 0 || with_own_row)) links.push_back({node, rows + run});
            widths[side] = node >= 0 ? run - 1 : run;
        }
        if (!world_.can_step(cell, vertical)) return;
        cell = world_.neighbour(cell, vertical);
    }
}

void CornerGraph::link(Position from, std::vector<Edge>& links) const {
    links.clear();
    if (const int node = node_at(world_.cell(from)); node >= 0) return links.push_back({node, 0});
    scan(from, Direction::up, true, links);
    scan(from, Direction::down, false, links);
}

bool CornerGraph::is_in_plain_sight(Position from, Position to) const {
    const Direction vertical = to.row < from.row ? Direction::up : Direction::down;
    Cell cell = world_.cell(from);
    for (int rows = std::abs(to.row - from.row); rows > 0; --rows, cell = world_.neighbour(cell, vertical))
        if (!world_.can_step(cell, vertical)) return false;
    return runs_[index_of(cell)][to.column < from.column ? 0 : 1] >= std::abs(to.column - from.column);
}

}  // namespace mazewalk::search
