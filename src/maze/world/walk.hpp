#pragma once

#include <algorithm>
#include <bit>
#include <optional>
#include <vector>

#include "maze/world/geometry.hpp"
#include "maze/world/world.hpp"

namespace mazewalk {

/// Some of a world's cells, at a bit per cell.
class CellSet {
public:
    explicit CellSet(const World& world) : words_(world.padded_cells() / 64 + 1) {}

    bool contains(Cell cell) const { return (words_[index_of(cell) / 64] & bit(cell)) != 0; }
    void insert(Cell cell) { words_[index_of(cell) / 64] |= bit(cell); }
    void erase(Cell cell) { words_[index_of(cell) / 64] &= ~bit(cell); }

    /// Calls `visit(i)` for each member among the `count` cells from `first`, with i counted from there.
    template <typename Visit>
    void for_each_offset(Cell first, std::size_t count, Visit visit) const {
        for (std::size_t done = 0; done < count;) {
            const std::size_t index = index_of(first) + done;
            const std::size_t taken = std::min(64 - index % 64, count - done);
            std::uint64_t bits = words_[index / 64] >> index % 64 & ~std::uint64_t{0} >> (64 - taken);
            for (; bits != 0; bits &= bits - 1) visit(done + std::countr_zero(bits));
            done += taken;
        }
    }

private:
    static std::uint64_t bit(Cell cell) { return std::uint64_t{1} << index_of(cell) % 64; }

    ZeroedArray<std::uint64_t> words_;
};

/// A list of steps at two bits each. It is also the stack of a depth-first search.
class Route {
public:
    std::int64_t size() const { return size_; }
    bool empty() const { return size_ == 0; }

    Direction operator[](std::size_t step) const {
        const bool is_newest = step / per_word == full_words_.size();
        const std::size_t later_steps = (is_newest ? size_ % per_word : per_word) - 1 - step % per_word;
        return static_cast<Direction>(
            (is_newest ? newest_ : full_words_[step / per_word]) >> 2 * later_steps & 3);
    }

    void push(Direction direction) {
        newest_ = newest_ << 2 | index_of(direction);
        if (++size_ % per_word == 0) [[unlikely]]
            full_words_.push_back(std::uint64_t{newest_});
    }

    Direction pop() {
        if (size_-- % per_word == 0) {
            newest_ = full_words_.back();
            full_words_.pop_back();
        }
        const auto last = static_cast<Direction>(newest_ & 3);
        newest_ >>= 2;
        return last;
    }

private:
    static constexpr std::uint32_t per_word = 32;

    std::vector<std::uint64_t> full_words_;
    std::uint64_t newest_ = 0;  ///< The steps since the last full word, the latest in the lowest bits.
    std::uint32_t size_ = 0;    ///< No walk has more than four steps for each cell.
};

enum class Outcome : std::uint8_t { found, stuck, no_path, all_eaten, lost_trail, out_of_moves, circling };

/// Why a step was taken.
enum class Rule : std::uint8_t {
    row_step,
    sidestep,
    column_step,
    first_free_neighbour,
    end_first,
    dead_end,
    bagel_ahead,
    bagel_left,
    bagel_right,
    bagel_behind,
    hand_side_open,
    ahead_open,
    no_wall_in_reach,
    other_side_open,
    turn_back,
    nearer_the_goal,
    straight_is_shortest,
    diagonal_is_shortest,
};

struct LoggedStep {
    Direction direction;
    Rule rule;

    GridStep step() const { return {direction, rule == Rule::diagonal_is_shortest}; }
};

/// Where a world breaks the promise of one unbranched trail from under the buggle.
struct TrailFlaw {
    enum class Kind : std::uint8_t { bare_start, branch, gap };
    Kind kind;
    Position at;
};

/// What a walker did in a world.
struct Walk {
    explicit Walk(const World& world)
        : start(*world.start), end(start), heading(world.heading), marked(world), dead_ends(world) {}

    Outcome outcome = Outcome::stuck;
    Position start;
    Position end;
    Direction heading;
    Route route;                  ///< The steps that count: those into dead ends are taken off again.
    std::vector<bool> diagonals;  ///< Which steps of the route are diagonal; empty for a four-way walker.
    CellSet marked;
    CellSet dead_ends;  ///< The marked cells that were given up.
    std::int64_t bagels_eaten = 0;
    std::int64_t bagels_left = 0;
    std::optional<TrailFlaw> trail_flaw;
    std::vector<LoggedStep> log;  ///< Every step, those back included, as far as it was asked for.

    bool uses(Rule rule) const { return std::ranges::find(log, rule, &LoggedStep::rule) != log.end(); }
    std::int64_t steps() const { return route.size(); }
    GridStep step(std::size_t index) const { return {route[index], !diagonals.empty() && diagonals[index]}; }
    double length() const {
        const std::int64_t diagonal = std::ranges::count(diagonals, true);
        return octile_length(steps() - diagonal, diagonal);
    }

    /// Calls `visit` with every position on the route, the start first.
    template <typename Visit>
    void for_each_on_path(Visit visit) const {
        if (outcome == Outcome::no_path) return;
        Position at = start;
        visit(at);
        for (std::int64_t index = 0; index < steps(); ++index) visit(at = moved(at, step(index)));
    }
};

}  // namespace mazewalk
