#pragma once

#include <functional>
#include <unordered_map>

#include "wumpus/rules/cave.hpp"

namespace mazewalk::wumpus {

/// A room that the player has stood in or seen a way to.
struct ChartedRoom {
    int number = 0;
    bool visited = false;
    Ways ways{};  ///< Each is an index into the chart, or the exit.
    Sense sense;
    bool clear_of_pits = false;
    bool clear_of_wumpus = false;
    int stenches = 0;  ///< The rooms with a stench that lead here.
};

/// The player's notes: the facts of Knowledge, laid out for the many searches of a game.
class Chart {
public:
    explicit Chart(CaveShape shape) : shape_(shape) {}

    /// Gives the room's index.
    int observe(const RoomView& view);

    CaveShape shape() const { return shape_; }
    int size() const { return static_cast<int>(rooms_.size()); }
    const ChartedRoom& operator[](int index) const { return rooms_[index]; }
    const std::vector<ChartedRoom>& rooms() const { return rooms_; }

    int unseen() const { return shape_.rooms > size() ? shape_.rooms - size() : 0; }
    bool has_smelled() const { return stenches_ > 0; }
    bool has_seen_exit() const { return has_seen_exit_; }
    /// How many rooms could hold the Wumpus; 0 until it is smelled.
    int lairs() const;
    bool may_hold_wumpus(int index) const {
        return !rooms_[index].clear_of_wumpus && rooms_[index].stenches == stenches_;
    }
    bool is_safe(int index) const { return rooms_[index].clear_of_pits && !may_hold_wumpus(index); }
    int ways_between(int from, int to) const;

    /// The rooms that known ways lead to from `from`, the nearest first.
    std::vector<int> reachable_from(int from) const;
    /// A shortest route to the nearest room that passes the test, from its end back to `from`; empty if there
    /// is none. It looks no further than that room.
    std::vector<int> route_back_from_nearest(int from, const std::function<bool(int)>& is_wanted) const;
    /// Which rooms are known to lead to `target`.
    std::vector<bool> rooms_leading_to(int target) const;

private:
    struct Reached {
        int room;
        std::size_t before;  ///< Its place in the same list.
    };

    int index_of(int number);
    /// Breadth first, up to and including the first room that passes the test.
    std::vector<Reached> search_from(int from, const std::function<bool(int)>& is_wanted) const;

    CaveShape shape_;
    std::vector<ChartedRoom> rooms_;
    std::unordered_map<int, int> index_by_number_;
    int stenches_ = 0;
    Ways ways_of_a_stench_ = {exit_way, exit_way, exit_way};
    bool has_seen_exit_ = false;
};

/// The chance of each hazard in each charted room, by index.
struct Odds {
    std::vector<double> pit;
    std::vector<double> wumpus;

    double risk(int index) const { return pit[index] + wumpus[index] < 1 ? pit[index] + wumpus[index] : 1; }
};

/// Exact, by counting the placings of the hazards that fit the senses. Where there are too many to count,
/// or none fits the stated numbers, it is an estimate.
Odds odds_in(const Chart& chart);

/// For each unvisited room, by index, the chance that one of its ways leads back to `here`. Two of a room's
/// ways follow the cave's ring and always lead back, and the third may not, so this works out which is which.
/// Nothing if the cave seems to have no ring.
std::optional<std::vector<double>> chances_of_a_way_back(const Chart& chart, int here);

}  // namespace mazewalk::wumpus
