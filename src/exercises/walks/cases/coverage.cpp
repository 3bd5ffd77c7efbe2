#include "exercises/walks/cases/worlds.hpp"
#include "maze/render/names.hpp"
#include "support/format.hpp"

namespace mazewalk {
namespace {

// Where each kind of bit begins. The steps come first: four directions for each rule.
constexpr std::size_t ties = 64;
constexpr std::size_t edges = ties + 16;
constexpr std::size_t last_steps = edges + 4;
constexpr std::size_t bearings = last_steps + 4;

/// For a buggle a tie is between turns, so its sides are counted from its heading.
unsigned side_index(const Task& task, Direction side, Direction heading) {
    return task.has_buggle() ? (index_of(side) + 4 - index_of(heading)) % 4 : index_of(side);
}

void cover_edges(Coverage& coverage, const World& world, Position at) {
    for (const Direction side : clockwise)
        if (!world.size().holds(moved(at, side))) coverage.set(edges + index_of(side));
}

void cover_walk(Coverage& coverage, const Task& task, const World& world, const Walk& walk) {
    CellSet visited(world);
    Cell cell = world.cell(walk.start);
    Direction heading = world.heading;
    for (const auto [direction, rule] : walk.log) {
        visited.insert(cell);
        coverage.set(static_cast<std::size_t>(rule) * 4 + index_of(direction));
        for (const Direction other : clockwise) {
            const Cell there = world.neighbour(cell, other);
            const bool hunts_bagel = rule >= Rule::bagel_ahead && rule <= Rule::bagel_behind;
            const bool eligible = rule == Rule::first_free_neighbour ? !visited.contains(there)
                                  : hunts_bagel ? !visited.contains(there) && world.is_goal(there)
                                                : rule >= Rule::hand_side_open;
            if (other != direction && eligible && world.can_step(cell, other))
                coverage.set(ties + side_index(task, direction, heading) * 4 +
                             side_index(task, other, heading));
        }
        cell = world.neighbour(cell, heading = direction);
        cover_edges(coverage, world, world.position(cell));
    }
    if (!walk.log.empty()) coverage.set(last_steps + index_of(heading));
}

int sign_index(int difference) {
    return difference < 0 ? 0 : difference == 0 ? 1 : 2;
}

}  // namespace

Coverage coverage_of(const Task& task, const World& world, const std::optional<Walk>& walk) {
    Coverage coverage;
    const Position start = *world.start;
    const Position end = *world.first_goal();
    cover_edges(coverage, world, start);
    if (!task.has_buggle())
        coverage.set(bearings + sign_index(end.row - start.row) * 3 + sign_index(end.column - start.column));
    if (walk) cover_walk(coverage, task, world, *walk);
    return coverage;
}

std::string describe_coverage(const Task& task, std::size_t bit) {
    constexpr std::array<std::string_view, 9> bearing_names = {
        "up and left",    "straight up",   "up and right",  "straight left", "underfoot",
        "straight right", "down and left", "straight down", "down and right"};
    const auto side = [&](std::size_t index) {
        return task.has_buggle() ? turn_names[index] : name_of(clockwise[index]);
    };
    if (bit < ties) return reason_for({clockwise[bit % 4], static_cast<Rule>(bit / 4)}, direction_names);
    if (bit < edges) return formatted("{} goes before {}", side((bit - ties) / 4), side((bit - ties) % 4));
    if (bit < last_steps) return std::string(edge_names[bit - edges]);
    if (bit < bearings) return formatted("a last step {}", name_of(clockwise[bit - last_steps]));
    return formatted("the end lies {}", bearing_names[bit - bearings]);
}

}  // namespace mazewalk
