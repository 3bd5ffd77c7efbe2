#include "maze/search/lengths.hpp"

#include <algorithm>
#include <memory>

#include "maze/search/corner_search.hpp"
#include "maze/walk/distance_field.hpp"
#include "support/parallel.hpp"

namespace mazewalk::search {
namespace {

/// Preparing the graph takes about as long as this many plain searches, and far more memory.
constexpr std::size_t queries_worth_a_graph = 16;
constexpr std::size_t queries_worth_a_landmark = 40;
constexpr std::int64_t queries_worth_a_table_row = 4;
constexpr int most_tabled_corners = 2000;  // 32 MB.

Length cell_by_cell(const World& world, Query query, Moves moves) {
    if (moves == Moves::diagonal) {
        const std::optional<std::vector<GridStep>> route = diagonal_route(world, query.start, query.goal);
        if (!route) return no_route;
        const Length diagonals = std::ranges::count_if(*route, &GridStep::is_diagonal);
        return (std::ssize(*route) - diagonals) * straight_step + diagonals * diagonal_step;
    }
    const std::optional<std::int64_t> steps =
        DistanceField(world, {world.cell(query.goal)}, world.cell(query.start)).distance();
    return steps ? *steps * straight_step : no_route;
}

/// Makes a function from a query to a length out of a pointer to what knows the way between corners.
template <typename Between>
auto by_corners(const CornerGraph& graph, Between between) {
    return [&graph, between = std::move(between), start_links = std::vector<int>(),
            goal_links = std::vector<int>()](Query query) mutable {
        if (graph.is_in_plain_sight(query.start, query.goal))
            return open_length(query.start, query.goal, graph.moves());
        graph.link(query.start, start_links);
        graph.link(query.goal, goal_links);
        return between->length(query, start_links, goal_links);
    };
}

/// Each thread calls `make()` once, for its own function from a query to a length.
template <typename Make>
std::vector<double> answer_all(const World& world, std::span<const Query> queries, int jobs, Make make) {
    const std::size_t batch = queries.size() < 256 ? 1 : 16;
    std::vector<double> lengths(queries.size(), -1);
    std::vector<std::optional<decltype(make())>> solvers(jobs);
    parallel_for((queries.size() + batch - 1) / batch, jobs, [&](std::size_t index, int worker) {
        if (!solvers[worker]) solvers[worker].emplace(make());
        for (std::size_t i = index * batch; i < std::min(queries.size(), (index + 1) * batch); ++i)
            if (!world.is_blocked(queries[i].start) && !world.is_blocked(queries[i].goal))
                lengths[i] = in_steps((*solvers[worker])(queries[i]));
    });
    return lengths;
}

}  // namespace

std::vector<double> route_lengths(const World& world, std::span<const Query> queries, Moves moves, int jobs) {
    if (queries.size() < queries_worth_a_graph)
        return answer_all(world, queries, jobs,
                          [&] { return [&](Query query) { return cell_by_cell(world, query, moves); }; });
    const CornerGraph graph(world, moves);
    if (graph.size() <= most_tabled_corners &&
        graph.size() * queries_worth_a_table_row <= std::ssize(queries)) {
        const DistanceTable table(graph);
        return answer_all(world, queries, jobs, [&] { return by_corners(graph, &table); });
    }
    const Landmarks landmarks(graph, queries.size() / queries_worth_a_landmark);
    return answer_all(world, queries, jobs,
                      [&] { return by_corners(graph, std::make_unique<CornerSearch>(graph, landmarks)); });
}

}  // namespace mazewalk::search
