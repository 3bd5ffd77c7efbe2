#pragma once

#include <bit>

#include "maze/search/length.hpp"

namespace mazewalk::search {

/// The way from one place to another, in sixteenths of a turn clockwise from straight up. An even sector is
/// one kind of step alone, so a multiple of 4 is a Direction, and an odd one mixes the two kinds beside it.
using Sector = unsigned;
constexpr Sector sector_count = 16;
/// A route comes to its start from nowhere.
constexpr Sector at_the_start = sector_count;

inline Sector sector_between(Position from, Position to) {
    const int rows = std::abs(to.row - from.row);
    const int columns = std::abs(to.column - from.column);
    const Sector off_upright =
        (columns > 0 ? 1 : 0) + (columns >= rows ? 1 : 0) + (columns > rows ? 1 : 0) + (rows == 0 ? 1 : 0);
    const Sector on_the_right = to.row > from.row ? sector_count / 2 - off_upright : off_upright;
    return (to.column < from.column ? sector_count - on_the_right : on_the_right) % sector_count;
}

/// A bit for each.
using Sectors = std::uint16_t;

constexpr Sector reverse_of(Sector sector) {
    return (sector + sector_count / 2) % sector_count;
}

/// The ways in which a shortest route can leave a cell that it came to in that sector. The steps of each
/// stretch can be taken in any order, so each kind has to suit each kind of the next stretch. With diagonals
/// they may differ by an eighth of a turn, or by a quarter round a corner that cannot be cut.
/// `closed_corners` has a bit for each Direction, for the corner between it and the one to its right.
constexpr Sectors onward_from(Sector came_in, unsigned closed_corners, Moves moves) {
    if (came_in == at_the_start) return UINT16_MAX;
    const auto arc = [](Sector first, Sector last) {
        return std::rotl(static_cast<Sectors>((2U << (last - first)) - 1), static_cast<int>(first));
    };
    const Sector in = came_in + sector_count;
    if (moves == Moves::four_way) return in % 4 == 0 ? arc(in - 4, in + 4) : arc(in / 4 * 4, in / 4 * 4 + 4);

    const Sector straight = (in + 1) / 4 * 4;
    const auto is_closed = [&](unsigned turns) {
        return (closed_corners >> (straight / 4 + turns) % 4 & 1) != 0;
    };
    const Sector spread = 2 - in % 2;
    return arc((in == straight || in + 1 == straight) && is_closed(2) ? straight - 4 : in - spread,
               (in == straight || in == straight + 1) && is_closed(1) ? straight + 4 : in + spread);
}

}  // namespace mazewalk::search
