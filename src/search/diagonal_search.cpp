#include "search/diagonal_search.hpp"

#include <algorithm>
#include <numbers>
#include <queue>

namespace mazewalk::search {
namespace {

/// Steps 0 to 3 are the directions; 4 to 7 lie between a direction and the one to its right.
constexpr std::uint8_t no_step = 8;

struct Reached {
    double estimate;
    int straight, diagonal;  ///< Counted apart, so that equal lengths are equal numbers.
    Position at;
    std::uint8_t step;

    bool operator<(const Reached& other) const {
        return estimate != other.estimate ? estimate > other.estimate
                                          : straight + diagonal < other.straight + other.diagonal;
    }
};

double octile(std::int64_t straight, std::int64_t diagonal) {
    return static_cast<double>(straight) + static_cast<double>(diagonal) * std::numbers::sqrt2;
}

Position stepped(Position from, unsigned step, bool backwards) {
    const Direction direction = backwards ? opposite(clockwise[step % 4]) : clockwise[step % 4];
    return step < 4 ? moved(from, direction) : moved(moved(from, direction), right_of(direction));
}

bool can_take(const World& world, Cell from, unsigned step) {
    const Direction one = clockwise[step % 4];
    return step < 4 ? world.can_step(from, one) : world.can_round_corner(from, one, right_of(one));
}

/// In the open, a step leads on only in its own directions; any other neighbour is reached at least as
/// quickly without this cell. Next to a wall or block, every step is tried.
bool is_worth_trying(unsigned came_by, unsigned step) {
    return step == came_by || (came_by >= 4 && (step == came_by % 4 || step == (came_by + 1) % 4));
}

}  // namespace

std::vector<Position> DiagonalSearch::route(Position start, std::optional<Position> goal) {
    std::fill_n(came_by_.data(), came_by_.size(), 0);
    std::priority_queue<Reached> queue;
    const auto reach = [&](Reached next) {
        const int rows = goal ? std::abs(goal->row - next.at.row) : 0;
        const int columns = goal ? std::abs(goal->column - next.at.column) : 0;
        next.estimate =
            octile(next.straight + std::abs(rows - columns), next.diagonal + std::min(rows, columns));
        if (came_by_[index_of(world_.cell(next.at))] == 0) queue.push(next);
    };
    for (reach({0, 0, 0, start, no_step}); !queue.empty();) {
        const Reached here = queue.top();
        queue.pop();
        const Cell cell = world_.cell(here.at);
        if (came_by_[index_of(cell)] != 0) continue;
        came_by_[index_of(cell)] = 1 + here.step;
        if (goal ? here.at == goal : world_.is_goal(cell)) {
            std::vector<Position> route = {here.at};
            while (route.back() != start)
                route.push_back(
                    stepped(route.back(), came_by_[index_of(world_.cell(route.back()))] - 1, true));
            std::ranges::reverse(route);
            return route;
        }
        unsigned open = 0;
        for (unsigned step = 0; step < no_step; ++step)
            open |= (can_take(world_, cell, step) ? 1U : 0U) << step;
        for (std::uint8_t step = 0; step < no_step; ++step)
            if ((open >> step & 1) != 0 &&
                (open != 0xFF || here.step == no_step || is_worth_trying(here.step, step)))
                reach({0, here.straight + (step < 4 ? 1 : 0), here.diagonal + (step < 4 ? 0 : 1),
                       stepped(here.at, step, false), step});
    }
    return {};
}

double length_of(const std::vector<Position>& route) {
    std::int64_t diagonal = 0;
    for (std::size_t i = 1; i < route.size(); ++i)
        diagonal += route[i].row != route[i - 1].row && route[i].column != route[i - 1].column ? 1 : 0;
    return octile(std::ssize(route) - 1 - diagonal, diagonal);
}

}  // namespace mazewalk::search
