#include <algorithm>

#include "exercises/own/mazes.hpp"

namespace mazewalk::own {
namespace {

/// The fewest steps between two cells if nothing is in the way.
int open_distance(Position from, Position to, const Movement& movement) {
    const int rows = std::abs(from.row - to.row), columns = std::abs(from.column - to.column);
    return movement.diagonals == Diagonals::never ? rows + columns : std::max(rows, columns);
}

bool is_blocked_head_on(const Terrain& maze) {
    Position at = maze.start;
    while (at != maze.end && maze.is_free(at))
        at = at + (at.row != maze.end.row ? Position{at.row < maze.end.row ? 1 : -1, 0}
                                          : Position{0, at.column < maze.end.column ? 1 : -1});
    return at != maze.end;
}

bool has_a_rival(const Terrain& maze, const Movement& movement, const Cheapest& best) {
    for (std::size_t i = 1; i < best.route.size(); ++i) {
        const Position at = best.route[i];
        for (const Position offset : movement.offsets()) {
            const Position from = at + offset;
            if (from != best.route[i - 1] && movement.allows(maze, at, offset) &&
                is_same_cost(best.costs[maze.index_of(from)] + movement.cost_of(maze, from, at),
                             best.costs[maze.index_of(at)]))
                return true;
        }
    }
    return false;
}

/// With a rim, the edge is the row or column just inside it.
bool runs_along_an_edge(const Terrain& maze, const Track& route, bool has_rim) {
    return std::ranges::any_of(clockwise, [&](Direction side) {
        return std::ranges::count_if(route, [&](Position at) {
                   return !maze.size.holds(moved(has_rim ? moved(at, side) : at, side));
               }) > 2;
    });
}

bool has_a_loop(const Terrain& maze) {
    // Each piece of a maze without loops has one cell more than it has joins between cells.
    std::int64_t spare_joins = 0;
    Terrain unseen = maze;
    for_each_position(maze.size, [&](Position first) {
        if (!unseen.is_free(first)) return;
        unseen[first] = Terrain::wall;
        Track piece = {first};
        for (std::size_t i = 0; i < piece.size(); ++i) {
            for (const Direction side : clockwise) {
                const Position next = moved(piece[i], side);
                spare_joins += maze.is_free(next) && next > piece[i] ? 1 : 0;
                if (!unseen.is_free(next)) continue;
                unseen[next] = Terrain::wall;
                piece.push_back(next);
                --spare_joins;
            }
        }
    });
    return spare_joins > 0;
}

}  // namespace

std::pair<Position, Position> corners_in(Size size, const Mazes& mazes) {
    const int inset = mazes.has_rim() ? 1 : 0;
    return {{inset, inset}, {size.rows - 1 - inset, size.columns - 1 - inset}};
}

bool keeps_promises(const Terrain& maze, const Mazes& mazes) {
    const Size size = maze.size;
    if (!mazes.rows.holds(size.rows) || !mazes.columns.holds(size.columns) ||
        (mazes.is_square && size.rows != size.columns) || maze.start == maze.end ||
        !maze.is_free(maze.start) || !maze.is_free(maze.end))
        return false;
    if (mazes.ends == Ends::corners && std::pair(maze.start, maze.end) != corners_in(size, mazes))
        return false;
    if (mazes.ends == Ends::gaps && (maze.start.column > 0 || maze.end.column < size.columns - 1))
        return false;
    bool is_walled_rightly = true;
    for_each_position(size, [&](Position at) {
        const bool is_above_or_below = at.row == 0 || at.row == size.rows - 1;
        const bool is_a_gap = mazes.ends == Ends::gaps && maze.is_an_end(at) && !is_above_or_below;
        const bool is_rim = mazes.has_rim() &&
                            (is_above_or_below || at.column == 0 || at.column == size.columns - 1) &&
                            !is_a_gap;
        is_walled_rightly = is_walled_rightly && (maze.is_free(at) ? !is_rim : mazes.has_blocks);
    });
    return is_walled_rightly && (mazes.has_loops || !has_a_loop(maze)) &&
           (!mazes.always_reachable || !cheapest_route(maze, mazes.movement).route.empty());
}

std::vector<std::string_view> situations_of(const Terrain& maze, const Mazes& mazes) {
    const Movement& movement = mazes.movement;
    const Cheapest best = cheapest_route(maze, movement);
    const Track& route = best.route;
    if (route.empty()) {
        const bool can_move = std::ranges::any_of(
            movement.offsets(), [&](Position offset) { return movement.allows(maze, maze.start, offset); });
        return {can_move ? "no route" : "the start walled in"};
    }
    if (route.size() <= 2) return {"the ends side by side"};
    const auto fewest_steps =
        std::ssize(movement.is_uniform() ? route : cheapest_route(maze, {movement.diagonals}).route) - 1;
    std::vector<std::string_view> all;
    const auto add_if = [&](bool holds, std::string_view name) {
        if (holds) all.push_back(name);
    };
    add_if(std::ssize(route) - 1 > fewest_steps, "a cheapest route that is not the shortest");
    add_if(fewest_steps > open_distance(maze.start, maze.end, movement),
           "a route that must lead away from the end");
    add_if(has_a_rival(maze, movement, best), "several best routes");
    all.emplace_back(is_blocked_head_on(maze) ? "a way round" : "a clear way");
    add_if(runs_along_an_edge(maze, route, mazes.has_rim()), "a route along an edge");
    add_if(maze.size.rows > maze.size.columns, "more rows than columns");
    add_if(maze.size.rows < maze.size.columns, "more columns than rows");
    return all;
}

}  // namespace mazewalk::own
