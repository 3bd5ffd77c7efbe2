#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "support/random.hpp"

namespace mazewalk::wumpus {

constexpr int exit_way = -1;
using Ways = std::array<int, 3>;

struct Sense {
    bool draft = false;
    bool stench = false;
    bool operator==(const Sense&) const = default;
};

/// All that a player learns by standing in a room.
struct RoomView {
    int room = 0;
    Ways ways{};
    Sense sense;

    bool leads_to(int way) const { return ways[0] == way || ways[1] == way || ways[2] == way; }
};

/// The whole truth. Rooms are numbered from 0.
struct Cave {
    std::vector<Ways> ways;
    std::vector<int> pits;  ///< Ascending.
    int wumpus = 0;
    int start = 0;

    int rooms() const { return static_cast<int>(ways.size()); }
    bool has_pit(int room) const;
    RoomView view(int room) const;
};

std::string name_of(Sense sense);

/// The numbers with a blank between them, or "none".
std::string room_list(const std::vector<int>& rooms);
std::string room_list(const Ways& ways);

/// What a player is told before the game.
struct CaveShape {
    int rooms = 53;
    int pits = 5;
};

constexpr CaveShape shape_for(bool manual) {
    return manual ? CaveShape{37, 3} : CaveShape{};
}

/// The `game`-th cave of a seed: a ring with a random third way from each room. The exercise's own
/// generator is not public; this is a reconstruction.
Cave generate_cave(CaveShape shape, std::uint64_t seed, std::uint64_t game = 0);

}  // namespace mazewalk::wumpus
