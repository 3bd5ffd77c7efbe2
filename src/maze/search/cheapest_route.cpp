#include "maze/search/cheapest_route.hpp"

#include <algorithm>
#include <limits>
#include <queue>
#include <tuple>

namespace mazewalk {

bool Movement::allows(const Terrain& maze, Position from, Position offset) const {
    const Position to = from + offset;
    if (!maze.is_free(to)) return false;
    for (const Direction side : clockwise)
        if ((avoided_edges >> index_of(side) & 1) != 0 && !maze.size.holds(moved(to, side))) return false;
    return diagonals != Diagonals::clear ||
           (maze.is_free({from.row, to.column}) && maze.is_free({to.row, from.column}));
}

double Movement::cost_of(const Terrain& maze, Position from, Position to) const {
    const int straight = costs == Costs::none    ? 1
                         : costs == Costs::enter ? maze[to] - '0'
                                                 : 1 + std::max(0, maze[to] - maze[from]);
    return from.row != to.row && from.column != to.column ? straight * diagonal_cost : straight;
}

double Movement::cost_of(const Terrain& maze, const Track& route) const {
    double sum = start_costs ? maze[maze.start] - '0' : 0;
    for (std::size_t i = 1; i < route.size(); ++i) sum += cost_of(maze, route[i - 1], route[i]);
    return sum;
}

Cheapest cheapest_route(const Terrain& maze, const Movement& movement) {
    Cheapest found{.costs = std::vector(maze.cells.size(), std::numeric_limits<double>::infinity())};
    std::vector<int> steps(maze.cells.size());
    std::vector<std::uint8_t> last_ways(maze.cells.size());
    using Entry = std::tuple<double, int, Position>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    found.costs[maze.index_of(maze.start)] = 0;
    open.emplace(0, 0, maze.start);
    const double& least = found.costs[maze.index_of(maze.end)];
    while (!open.empty() && std::get<0>(open.top()) <= least) {
        const auto [cost, count, at] = open.top();
        open.pop();
        if (cost > found.costs[maze.index_of(at)]) continue;
        for (std::size_t way = 0; way < movement.offsets().size(); ++way) {
            if (!movement.allows(maze, at, step_offsets[way])) continue;
            const Position next = at + step_offsets[way];
            const std::size_t index = maze.index_of(next);
            const double sum = cost + movement.cost_of(maze, at, next);
            if (is_same_cost(sum, found.costs[index]) ? count + 1 >= steps[index] : sum > found.costs[index])
                continue;
            found.costs[index] = sum;
            steps[index] = count + 1;
            last_ways[index] = static_cast<std::uint8_t>(way);
            open.emplace(sum, count + 1, next);
        }
    }
    if (std::isinf(least)) return found;
    for (found.route = {maze.end}; found.route.back() != maze.start;)
        found.route.push_back(found.route.back() -
                              step_offsets[last_ways[maze.index_of(found.route.back())]]);
    std::ranges::reverse(found.route);
    return found;
}

}  // namespace mazewalk
