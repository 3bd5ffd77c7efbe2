#include <algorithm>

#include "exercises/own/mazes.hpp"

namespace mazewalk::own {
namespace {

/// Without the rows and the columns in those ranges. An end that is among them moves to the nearest cell.
Terrain without(const Terrain& maze, Range rows, Range columns) {
    const auto kept_before = [](Range gone, int index) {
        return static_cast<int>(index -
                                std::clamp<std::int64_t>(index - gone.least, 0, gone.most - gone.least + 1));
    };
    Terrain smaller{{kept_before(rows, maze.size.rows), kept_before(columns, maze.size.columns)}};
    for_each_position(maze.size, [&](Position at) {
        if (!rows.holds(at.row) && !columns.holds(at.column)) smaller.cells += maze[at];
    });
    for (const auto end : {&Terrain::start, &Terrain::end}) {
        smaller.*end = {std::min(kept_before(rows, (maze.*end).row), smaller.size.rows - 1),
                        std::min(kept_before(columns, (maze.*end).column), smaller.size.columns - 1)};
        if (smaller.size.holds(smaller.*end)) smaller[smaller.*end] = maze[maze.*end];
    }
    return smaller;
}

char plainest_cell(const Mazes& mazes) {
    return mazes.has_digits() ? static_cast<char>('0' + mazes.digits.least) : '1';
}

class Shrinker {
public:
    Shrinker(Terrain maze, const Mazes& mazes, const std::function<bool(const Terrain&)>& still_fails)
        : maze_(std::move(maze)), mazes_(mazes), still_fails_(still_fails) {}

    void run() {
        for (Terrain before; before != maze_ && has_time();) {
            before = maze_;
            for (int count = std::max(maze_.size.rows, maze_.size.columns) / 2; count > 0; count /= 2)
                remove_lines(count);
            for (std::size_t count = maze_.cells.size(); count > 0; count /= 2) clear_cells(count);
        }
    }

private:
    bool has_time() const { return runs_left_ > 0 && cells_left_ > 0; }

    bool take(Terrain smaller) {
        cells_left_ -= smaller.size.cells();
        if (smaller == maze_ || !keeps_promises(smaller, mazes_)) return false;
        --runs_left_;
        if (!still_fails_(smaller)) return false;
        maze_ = std::move(smaller);
        return true;
    }

    void remove_lines(int count) {
        const Range none = {0, -1};
        for (int first = 0; first + count <= std::max(maze_.size.rows, maze_.size.columns) && has_time();) {
            const Range gone = {first, first + count - 1};
            const bool has_shrunk =
                mazes_.is_square ? take(without(maze_, gone, gone))
                                 : (gone.most < maze_.size.rows && take(without(maze_, gone, none))) ||
                                       (gone.most < maze_.size.columns && take(without(maze_, none, gone)));
            if (!has_shrunk) first += count;
        }
    }

    void clear_cells(std::size_t count) {
        const auto [first_inside, last_inside] = corners_in(maze_.size, mazes_);
        for (std::size_t first = 0; first < maze_.cells.size() && has_time(); first += count) {
            Terrain smaller = maze_;
            for (std::size_t i = first; i < std::min(first + count, maze_.cells.size()); ++i) {
                const Position at = {static_cast<int>(i) / maze_.size.columns,
                                     static_cast<int>(i) % maze_.size.columns};
                const bool is_drawn =
                    (at == maze_.start && !mazes_.start.empty()) || (at == maze_.end && !mazes_.end.empty());
                if (!is_drawn && Range{first_inside.row, last_inside.row}.holds(at.row) &&
                    Range{first_inside.column, last_inside.column}.holds(at.column))
                    smaller[at] = plainest_cell(mazes_);
            }
            take(std::move(smaller));
        }
    }

    Terrain maze_;
    const Mazes& mazes_;
    const std::function<bool(const Terrain&)>& still_fails_;
    int runs_left_ = 150;
    std::int64_t cells_left_ = 12'000'000;
};

}  // namespace

std::pair<std::int64_t, std::int64_t> bulk_of(const Terrain& maze, const Mazes& mazes) {
    return {maze.size.cells(), maze.size.cells() - std::ranges::count(maze.cells, plainest_cell(mazes))};
}

void shrink(Terrain maze, Mazes mazes, const std::function<bool(const Terrain&)>& still_fails) {
    constexpr std::int64_t readable_side = 20;
    const Form input = form_of(mazes.text);
    const bool states_a_side = has(input, Slot::rows) || has(input, Slot::columns);
    for (const auto& [side, slot] :
         {std::pair(&mazes.rows, Slot::rows), std::pair(&mazes.columns, Slot::columns)})
        if (side->least > readable_side && (has(input, slot) || (mazes.is_square && states_a_side)))
            side->least = 2;
    Shrinker(std::move(maze), mazes, still_fails).run();
}

}  // namespace mazewalk::own
