#include <algorithm>

#include "maze/search/cheapest_route.hpp"

namespace mazewalk {
namespace {

/// A depth-first search. The problem is hard in general, so plain cases are settled first, and the rest is
/// rationed.
class Threader {
public:
    Threader(const Terrain& maze, const Movement& movement, const Track& cells)
        : maze_(maze), movement_(movement), cells_(cells), is_left_(maze.cells.size()) {
        for (const Position at : cells) is_left_[maze.index_of(at)] = true;
    }

    bool is_hopeless() const {
        int balance = 0;
        for (const Position at : cells_) {
            if (ways_on(at).size() < (maze_.is_an_end(at) ? 1U : 2U)) return true;
            balance += colour_of(at);
        }
        // Straight steps change colour on a chessboard, so only the ends can upset the balance.
        if (movement_.diagonals == Diagonals::never &&
            2 * balance != colour_of(maze_.start) + colour_of(maze_.end))
            return true;
        return !are_joined();
    }

    Threading search(const StepFilter& may_enter) {
        constexpr std::size_t spare_steps = 50'000;
        Track route;
        std::vector<Track> untried = {{maze_.start}};
        for (std::size_t left = spare_steps + 4 * cells_.size(); left > 0; --left) {
            if (untried.back().empty()) {
                if (route.empty()) return {};
                is_left_[maze_.index_of(route.back())] = true;
                route.pop_back();
                untried.pop_back();
                continue;
            }
            const Position next = untried.back().back();
            untried.back().pop_back();
            if ((next == maze_.end) != (route.size() + 1 == cells_.size()) ||
                (!route.empty() && !may_enter(route, next)))
                continue;
            route.push_back(next);
            if (next == maze_.end) return {route};
            is_left_[maze_.index_of(next)] = false;
            // The cell with the fewest ways on is tried first, since it is the likeliest to be cut off.
            std::ranges::stable_sort(untried.emplace_back(ways_on(next)), std::greater(),
                                     [&](Position at) { return ways_on(at).size(); });
        }
        return {.is_settled = false};
    }

private:
    static int colour_of(Position at) { return (at.row + at.column) % 2 == 0 ? 1 : -1; }

    Track ways_on(Position from) const {
        Track cells;
        for (const Position offset : movement_.offsets())
            if (movement_.allows(maze_, from, offset) && is_left_[maze_.index_of(from + offset)])
                cells.push_back(from + offset);
        return cells;
    }

    bool are_joined() const {
        Threader rest = *this;
        Track reached = {maze_.start};
        rest.is_left_[maze_.index_of(maze_.start)] = false;
        for (std::size_t i = 0; i < reached.size(); ++i) {
            for (const Position next : reached[i] == maze_.end ? Track() : rest.ways_on(reached[i])) {
                rest.is_left_[maze_.index_of(next)] = false;
                reached.push_back(next);
            }
        }
        return reached.size() == cells_.size();
    }

    const Terrain& maze_;
    const Movement& movement_;
    const Track& cells_;
    std::vector<bool> is_left_;
};

}  // namespace

Threading route_through(const Terrain& maze, const Movement& movement, const Track& cells,
                        const StepFilter& may_enter) {
    if (maze.start == maze.end) return {cells.size() == 1 ? cells : Track()};
    Threader threader(maze, movement, cells);
    // A step back into a start on an avoided edge is not allowed, which would make its neighbour look like a
    // dead end.
    return movement.avoided_edges == 0 && threader.is_hopeless() ? Threading() : threader.search(may_enter);
}

}  // namespace mazewalk
