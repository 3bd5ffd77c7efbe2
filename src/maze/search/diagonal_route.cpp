#include <algorithm>
#include <bit>
#include <queue>

#include "maze/search/length.hpp"
#include "maze/search/lengths.hpp"
#include "maze/walk/distance_field.hpp"

namespace mazewalk::search {
namespace {

/// Steps 0 to 3 are the directions; 4 to 7 lie between a direction and the one to its right.
constexpr unsigned no_step = 8;
constexpr unsigned all_steps = 0xFF;

constexpr GridStep step_numbered(unsigned number) {
    return {clockwise[number % 4], number >= 4};
}

/// A bit for each step.
unsigned open_steps(const World& world, Cell from) {
    unsigned open = 0;
#pragma GCC unroll 4
    for (const Direction one : clockwise)
        open |= ((world.can_step(from, one) ? 1U : 0U) |
                 (world.can_round_corner(from, one, right_of(one)) ? 16U : 0U))
                << index_of(one);
    return open;
}

/// In the open, a step leads on only in its own directions; any other neighbour is reached at least as
/// quickly without this cell. Next to a wall or block, every step is tried.
unsigned steps_worth_trying(unsigned open, unsigned came_by) {
    if (open != all_steps || came_by == no_step) return open;
    return came_by < 4 ? 1U << came_by : 1U << came_by | 1U << came_by % 4 | 1U << (came_by + 1) % 4;
}

struct Reached {
    Length estimate;  ///< It covers the whole route through here.
    Cell cell;
    std::uint32_t steps : 29;
    std::uint32_t last_step : 3;

    /// The queue's order decides which of equally short routes is drawn, so it must stay.
    bool operator<(const Reached& other) const {
        return estimate + (steps < other.steps ? 1 : 0) > other.estimate;
    }
};
static_assert(max_cells < 1 << 29);

/// Each settled cell holds 1 + the step into it. The queue holds the distances, so a byte is enough.
using StepsTaken = ZeroedArray<std::uint8_t>;

std::vector<GridStep> traced_back(const World& world, const StepsTaken& came_by, Position start,
                                  Position end) {
    std::vector<GridStep> route;
    while (end != start) {
        const GridStep step = route.emplace_back(step_numbered(came_by[index_of(world.cell(end))] - 1));
        end = moved(end, GridStep{opposite(step.direction), step.is_diagonal});
    }
    std::ranges::reverse(route);
    return route;
}

}  // namespace

std::optional<std::vector<GridStep>> diagonal_route(const World& world, Position start,
                                                    std::optional<Position> goal) {
    const auto length_left = [&](Position at) { return goal ? open_length(at, *goal, Moves::diagonal) : 0; };
    StepsTaken came_by(world.padded_cells());
    std::priority_queue<Reached> queue;
    // A long search may have no route to find. A four-way search tells that, and is about this much quicker.
    constexpr int four_way_speed = 32;
    std::int64_t cells_before_check = world.size().cells() / four_way_speed;
    for (queue.push({length_left(start), world.cell(start), 0, 0}); !queue.empty();) {
        const Reached here = queue.top();
        queue.pop();
        if (came_by[index_of(here.cell)] != 0) continue;
        const unsigned last_step = here.steps == 0 ? no_step : here.last_step;
        came_by[index_of(here.cell)] = 1 + last_step;
        const Position at = world.position(here.cell);
        if (goal ? at == goal : world.is_goal(here.cell)) return traced_back(world, came_by, start, at);
        if (goal && cells_before_check-- == 0 &&
            !DistanceField(world, {world.cell(*goal)}, world.cell(start)).distance())
            break;
        const Length so_far = here.estimate - length_left(at);
        for (unsigned steps = steps_worth_trying(open_steps(world, here.cell), last_step); steps != 0;
             steps &= steps - 1) {
            const unsigned step = std::countr_zero(steps);
            const Position next = moved(at, step_numbered(step));
            if (came_by[index_of(world.cell(next))] == 0)
                queue.push({so_far + (step < 4 ? straight_step : diagonal_step) + length_left(next),
                            world.cell(next), here.steps + 1U, step});
        }
    }
    return std::nullopt;
}

Walk diagonal_walk(const World& world) {
    const std::optional<std::vector<GridStep>> route =
        diagonal_route(world, *world.start, world.goal_count() == 1 ? world.first_goal() : std::nullopt);
    Walk walk(world);
    walk.outcome = route ? Outcome::found : Outcome::no_path;
    if (!route) return walk;
    for (const GridStep step : *route) {
        walk.route.push(step.direction);
        walk.diagonals.push_back(step.is_diagonal);
        walk.log.push_back(
            {step.direction, step.is_diagonal ? Rule::diagonal_is_shortest : Rule::straight_is_shortest});
        walk.end = moved(walk.end, step);
        walk.marked.insert(world.cell(walk.end));
    }
    return walk;
}

}  // namespace mazewalk::search
