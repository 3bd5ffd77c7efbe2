#pragma once

#include "wumpus/rules/generate_cave.hpp"

namespace mazewalk::wumpus {

/// A room that the player has stood in or seen a way to.
struct ChartedRoom {
    int number = 0;
    bool visited = false;
    Ways ways{};  ///< As indices into the chart, or the exit.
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
    bool may_hold_wumpus(int index) const {
        return !rooms_[index].clear_of_wumpus && rooms_[index].stenches == stenches_;
    }
    bool is_safe(int index) const { return rooms_[index].clear_of_pits && !may_hold_wumpus(index); }
    int ways_between(int from, int to) const;

    /// For each room, the one before it on a shortest way from `from` through visited rooms; -1 if there is
    /// no such way. `order` gets the rooms reached, the nearest first.
    std::vector<int> search_from(int from, std::vector<int>& order) const;
    /// Which rooms are known to lead to `target`.
    std::vector<bool> rooms_leading_to(int target) const;

private:
    int index_of(int number);

    CaveShape shape_;
    std::vector<ChartedRoom> rooms_;
    std::vector<std::pair<int, int>> index_by_number_;  ///< Sorted.
    int stenches_ = 0;
};

}  // namespace mazewalk::wumpus
