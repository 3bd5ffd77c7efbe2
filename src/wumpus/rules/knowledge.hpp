#pragma once

#include <map>
#include <set>

#include "wumpus/rules/cave.hpp"

namespace mazewalk::wumpus {

/// Lists of rooms, ascending.
struct Deductions {
    std::vector<int> safe;
    std::vector<int> certain_pits;
    std::vector<int> possible_pits;
    std::optional<std::vector<int>> possible_wumpus;  ///< Unknown until the player smells it.
};

/// What follows from the rooms that the player has stood in alive. It assumes neither a pit count nor that
/// the Wumpus avoids pits.
class Knowledge {
public:
    void observe(const RoomView& view);

    /// The rooms come in the order of their first visits.
    const std::vector<RoomView>& visited() const { return visited_; }
    /// Null for a room that the player has not stood in.
    const RoomView* find(int room) const;

    bool clear_of_pits(int room) const { return room == exit_way || pit_free_.contains(room); }
    bool clear_of_wumpus(int room) const { return room == exit_way || wumpus_free_.contains(room); }
    bool may_hold_wumpus(int room) const;
    Deductions deduce() const;

    /// Why no cave could give these senses, if that is so.
    const std::optional<std::string>& contradiction() const { return contradiction_; }

private:
    std::vector<int> pit_suspects(const RoomView& view) const;
    void rule_out_pit(int room);
    void check_draft(const RoomView& view);
    void narrow_wumpus(const RoomView& view);

    std::vector<RoomView> visited_;
    std::map<int, std::size_t> visit_of_;
    std::set<int> pit_free_;
    std::set<int> wumpus_free_;
    std::multimap<int, std::size_t> drafts_leading_to_;
    std::optional<std::vector<int>> wumpus_rooms_;
    std::optional<std::string> contradiction_;
};

}  // namespace mazewalk::wumpus
