#pragma once

#include "wumpus/player/chart.hpp"

namespace mazewalk::wumpus {

/// The chance of each hazard in each charted room, by index.
struct Odds {
    std::vector<double> pit;
    std::vector<double> wumpus;

    double risk(int index) const { return pit[index] + wumpus[index] < 1 ? pit[index] + wumpus[index] : 1; }
};

/// Exact, by counting the placings of the hazards that fit the senses. Where there are too many to count,
/// or none fits the stated numbers, it is an estimate.
Odds odds_in(const Chart& chart);

}  // namespace mazewalk::wumpus
