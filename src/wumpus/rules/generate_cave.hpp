#pragma once

#include "support/random.hpp"
#include "wumpus/rules/cave.hpp"

namespace mazewalk::wumpus {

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
