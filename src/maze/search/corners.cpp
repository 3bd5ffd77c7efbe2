#include "maze/search/corners.hpp"

#include <climits>
#include <utility>

namespace mazewalk::search {
namespace {

using enum Direction;

constexpr std::uint32_t longest_stored_run = UINT8_MAX;
constexpr unsigned corners_shift = 4;
constexpr unsigned all_sides = 15;

constexpr std::uint8_t bit_of(Direction side) {
    return 1U << index_of(side);
}

/// The cells of all rows with the rim between them, in reading order.
struct Rows {
    explicit Rows(const World& world)
        : first(index_of(world.cell({0, 0}))),
          end(index_of(world.cell({world.size().rows - 1, world.size().columns}))),
          stride(index_of(world.neighbour(Cell{}, down))) {}

    std::size_t first, end, stride;
};

// These loops have no branches, so that the compiler makes vector instructions of them.

ZeroedArray<std::uint8_t> shapes_of(const World& world) {
    const auto [first, end, stride] = Rows(world);
    const std::uint8_t* __restrict cells = world.bytes({-1, -1}, 1).data();
    ZeroedArray<std::uint8_t> open_sides(world.padded_cells());
    std::uint8_t* __restrict sides = open_sides.data();
    const auto if_free = [](std::uint8_t cell, std::uint8_t bits) -> std::uint8_t {
        return (cell & World::blocked_bit) == 0 ? bits : 0;
    };
    for (std::size_t i = first; i < end; ++i)
        sides[i] = if_free(cells[i], ~cells[i]) &
                   (if_free(cells[i - stride], bit_of(up)) | if_free(cells[i + 1], bit_of(right)) |
                    if_free(cells[i + stride], bit_of(down)) | if_free(cells[i - 1], bit_of(left)));

    ZeroedArray<std::uint8_t> all_shapes(world.padded_cells());
    std::uint8_t* __restrict shapes = all_shapes.data();
    // Both sides are open, but the cell across the corner is not open to both.
    const auto closed = [](std::uint8_t own, std::uint8_t across, Direction one) -> std::uint8_t {
        const std::uint8_t both = bit_of(one) | bit_of(right_of(one));
        const std::uint8_t back = bit_of(opposite(one)) | bit_of(left_of(one));
        return (((own & both) == both) & ((across & back) != back)) != 0 ? bit_of(one) << corners_shift : 0;
    };
    for (std::size_t i = first; i < end; ++i)
        shapes[i] = sides[i] | closed(sides[i], sides[i - stride + 1], up) |
                    closed(sides[i], sides[i + stride + 1], right) |
                    closed(sides[i], sides[i + stride - 1], down) |
                    closed(sides[i], sides[i - stride - 1], left);
    return all_shapes;
}

/// Works out a row's runs up or down from those of the next row that way.
template <Direction Side>
void measure_upright(std::uint32_t* __restrict runs, const std::uint32_t* __restrict next_runs,
                     const std::uint8_t* __restrict shapes, const std::uint8_t* __restrict next_shapes,
                     std::size_t count) {
    constexpr unsigned shift = CHAR_BIT * index_of(Side);
    const auto all_if = [](bool condition) {
        return static_cast<std::uint8_t>(-static_cast<int>(condition));
    };
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint8_t beyond = next_runs[i] >> shift & all_if(next_shapes[i] <= all_sides);
        const std::uint8_t run = std::min<std::uint8_t>(beyond, longest_stored_run - 1) + 1;
        runs[i] |= static_cast<std::uint32_t>(run & all_if((shapes[i] & bit_of(Side)) != 0)) << shift;
    }
}

/// Fills in the runs to the left and right, from one wall or corner to the next, which are so many steps
/// apart.
void measure_level(std::uint32_t* runs, int steps) {
    const auto stored = [](int run, Direction side) {
        return static_cast<std::uint32_t>(std::min<int>(run, longest_stored_run))
               << CHAR_BIT * index_of(side);
    };
    for (int i = 0; i <= steps; ++i) runs[i] |= stored(i, left) | stored(steps - i, right);
}

}  // namespace

Corners::Corners(const World& world, Moves moves)
    : world_(world), moves_(moves), shapes_(shapes_of(world)), numbers_(world.padded_cells()) {}

std::optional<Corners> Corners::of(const World& world, Moves moves, std::int64_t most) {
    Corners corners(world, moves);
    const std::span<const std::uint8_t> shapes(corners.shapes_.data(), corners.shapes_.size());
    const auto has_a_corner = [](std::uint8_t shape) { return shape > all_sides; };
    const std::int64_t count = std::ranges::count_if(shapes, has_a_corner);
    if (count > most) return std::nullopt;
    corners.positions_.reserve(count);
    for (auto shape = shapes.begin();
         (shape = std::find_if(shape, shapes.end(), has_a_corner)) != shapes.end(); ++shape) {
        const Cell cell{static_cast<std::uint32_t>(shape - shapes.begin())};
        corners.positions_.push_back(world.position(cell));
        corners.numbers_.add(cell);
    }
    corners.measure_runs();
    return corners;
}

void Corners::measure_runs() {
    runs_ = ZeroedArray<std::uint32_t>(world_.padded_cells());
    take_pages_now(runs_.data(), runs_.size() * sizeof(std::uint32_t));
    const auto [first, end, stride] = Rows(world_);
    std::uint32_t* const runs = runs_.data();
    const std::uint8_t* const shapes = shapes_.data();
    const auto leads_right = [](std::uint8_t shape) { return (shape & bit_of(right)) != 0; };
    const auto ends_a_run = [&](std::uint8_t shape) { return !leads_right(shape) || shape > all_sides; };
    for (const std::uint8_t* from = shapes;
         (from = std::find_if(from, shapes + end, leads_right)) != shapes + end;) {
        const std::uint8_t* const to = std::find_if(from + 1, shapes + end, ends_a_run);
        measure_level(runs + (from - shapes), static_cast<int>(to - from));
        from = to;
    }
    if (moves_ == Moves::four_way) return;
    // A cell's run comes from that of the next one, which must be known first.
    for (std::size_t i = first, j = end + 1 - stride; i < end; i += stride, j -= stride) {
        measure_upright<up>(runs + i, runs + i - stride, shapes + i, shapes + i - stride, stride);
        measure_upright<down>(runs + j, runs + j + stride, shapes + j, shapes + j + stride, stride);
    }
}

bool Corners::is_corner(Cell cell) const {
    return shapes_[index_of(cell)] > all_sides;
}

unsigned Corners::closed_corners(int corner) const {
    return shapes_[index_of(world_.cell(position(corner)))] >> corners_shift;
}

int Corners::run(Cell from, Direction towards) const {
    constexpr int hop = longest_stored_run - 1;
    for (int passed = 0;; passed += hop, from = world_.neighbour(from, towards, hop))
        if (const int stored = runs_[index_of(from)] >> CHAR_BIT * index_of(towards) & UINT8_MAX;
            stored <= hop) [[likely]]
            return passed + stored;
}

template <Moves Kind, Direction One>
void Corners::sweep(Cell from, std::vector<int>& seen) const {
    constexpr bool diagonal = Kind == Moves::diagonal;
    constexpr std::array<Direction, 2> sides = {right_of(One), diagonal ? One : left_of(One)};
    constexpr std::uint8_t open_way = diagonal ? bit_of(One) | bit_of(right_of(One)) : bit_of(One);
    constexpr std::uint8_t closed_way = diagonal ? bit_of(One) << corners_shift : 0;
    // Step by step, the shape that is still empty can only get narrower.
    std::array<int, 2> widths = {INT_MAX, INT_MAX};
    std::array<Cell, 64> ends;
    std::size_t count = 0;
    const auto add_ends = [&] {
        for (const Cell end : std::span(ends).first(std::exchange(count, 0)))
            seen.push_back(numbers_.number_of(end));
    };
    for (Cell cell = from;;) {
        // Without a branch, which the processor could not predict.
#pragma GCC unroll 2
        for (const int side : {0, 1}) {
            const int steps = run(cell, sides[side]);
            ends[count] = world_.neighbour(cell, sides[side], steps);
            const int at_a_corner = static_cast<int>(steps > 0) & static_cast<int>(is_corner(ends[count]));
            // The second line from the first cell is the first line of another sweep.
            count += at_a_corner & static_cast<int>(steps <= widths[side]) &
                     static_cast<int>(side == 0 || cell != from);
            widths[side] = std::min(widths[side], steps - at_a_corner);
        }
        if ((shapes_[index_of(cell)] & (open_way | closed_way)) != open_way) break;
        cell = world_.neighbour(cell, One);
        if (diagonal) cell = world_.neighbour(cell, right_of(One));
        if (is_corner(cell)) {
            ends[count++] = cell;
            break;
        }
        if (count + 3 > ends.size()) add_ends();
    }
    add_ends();
}

void Corners::add_seen_below(Position from, std::vector<int>& seen) const {
    const Cell cell = world_.cell(from);
    if (moves_ == Moves::four_way) return sweep<Moves::four_way, down>(cell, seen);
    sweep<Moves::diagonal, right>(cell, seen);
    sweep<Moves::diagonal, down>(cell, seen);
}

void Corners::link(Position from, std::vector<int>& links) const {
    links.clear();
    const Cell cell = world_.cell(from);
    if (is_corner(cell)) return links.push_back(numbers_.number_of(cell));
    add_seen_below(from, links);
    if (moves_ == Moves::four_way) return sweep<Moves::four_way, up>(cell, links);
    sweep<Moves::diagonal, left>(cell, links);
    sweep<Moves::diagonal, up>(cell, links);
}

bool Corners::is_in_plain_sight(Position from, Position to) const {
    const int rows = std::abs(to.row - from.row);
    const int columns = std::abs(to.column - from.column);
    const Direction vertical = to.row < from.row ? up : down;
    const Direction level = to.column < from.column ? left : right;
    const int diagonals = moves_ == Moves::diagonal ? std::min(rows, columns) : 0;
    Cell cell = world_.cell(from);
    for (int row = 0; row < rows; ++row) {
        const bool diagonal = row < diagonals;
        if (diagonal ? !world_.can_round_corner(cell, vertical, level) : !world_.can_step(cell, vertical))
            return false;
        cell = world_.neighbour(world_.neighbour(cell, vertical), level, diagonal ? 1 : 0);
    }
    return run(cell, level) >= columns - diagonals;
}

}  // namespace mazewalk::search
