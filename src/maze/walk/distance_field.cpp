#include "maze/walk/distance_field.hpp"

namespace mazewalk {

DistanceField::DistanceField(const World& world, std::vector<Cell> goals, Cell start)
    : labels_(world.padded_cells() / 16 + 1) {
    std::vector<Cell> frontier = std::move(goals);
    for (const Cell goal : frontier) set_label(goal, label_for(0));
    std::vector<Cell> next;
    std::int64_t distance = 0;
    for (; label(start) == 0; frontier.swap(next), next.clear()) {
        if (frontier.empty()) return;
        const unsigned further = label_for(++distance);
        for (const Cell cell : frontier) {
#pragma GCC unroll 4
            for (const Direction direction : clockwise) {
                const Cell from = world.neighbour(cell, direction);
                if (label(from) != 0 || world.is_blocked(from) || world.has_wall(from, opposite(direction)))
                    continue;
                set_label(from, further);
                next.push_back(from);
            }
        }
    }
    distance_ = distance;
}

}  // namespace mazewalk
