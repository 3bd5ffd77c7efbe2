#include <algorithm>

#include "wumpus/player/chart.hpp"

namespace mazewalk::wumpus {
namespace {

/// 2 - 2 ln 2: the share of third ways that the generator makes two-way.
constexpr double two_way_share = 0.61;
constexpr double certain = 1e6;

/// What a room's own ways and its neighbours' show, as odds that a way is the third. Negative where
/// there is one way there and one back, so that the two rooms must agree.
double plain_odds(const Chart& chart, int room, int way) {
    if (way == exit_way) return certain;
    if (chart.ways_between(room, way) > 1) return certain / 2;
    if (!chart[way].visited) return 1;
    const int back = chart.ways_between(way, room);
    return back == 0 ? certain : back > 1 ? 1 / certain : -1;
}

struct RingGuess {
    /// For each charted room and each of its ways, the chance that it is the third.
    std::vector<std::array<double, 3>> third;
    /// False if a room has two ways that do not lead back, or if most ways so far do not.
    bool plausible = true;
};

RingGuess guess_ring(const Chart& chart) {
    constexpr int sweeps = 4;
    RingGuess guess{std::vector<std::array<double, 3>>(chart.size(), {1, 1, 1})};
    auto& odds = guess.third;
    struct Link {
        int room, slot, other, other_slot;
    };
    std::ptrdiff_t one_way = 0;
    std::vector<Link> links;
    links.reserve(3 * odds.size());
    for (int room = 0; room < chart.size(); ++room) {
        for (int slot = 0; slot < 3 && chart[room].visited; ++slot) {
            const int way = chart[room].ways[slot];
            if (const double plain = plain_odds(chart, room, way); plain > 0)
                odds[room][slot] = plain;
            else
                links.push_back(
                    {room, slot, way,
                     static_cast<int>(std::ranges::find(chart[way].ways, room) - chart[way].ways.begin())});
        }
        const auto without_way_back = std::ranges::count(odds[room], certain);
        guess.plausible = guess.plausible && without_way_back < 2;
        one_way += without_way_back;
    }
    guess.plausible = guess.plausible && one_way <= std::ssize(links);
    // A shared way is the neighbour's third as far as, on average, its other two are not.
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (const auto [room, slot, other, other_slot] : links)
            odds[room][slot] =
                2 * two_way_share / (odds[other][(other_slot + 1) % 3] + odds[other][(other_slot + 2) % 3]);
        std::ranges::reverse(links);
    }
    for (std::array<double, 3>& ways : odds) {
        const double sum = ways[0] + ways[1] + ways[2];
        for (double& way : ways) way /= sum;
    }
    return guess;
}

}  // namespace

std::optional<std::vector<double>> chances_of_a_way_back(const Chart& chart, int here) {
    const RingGuess ring = guess_ring(chart);
    if (!ring.plausible) return std::nullopt;
    const std::vector<bool> leads_here = chart.rooms_leading_to(here);
    std::vector<double> chances(chart.size());
    for (int room = 0; room < chart.size(); ++room)
        for (int slot = 0; slot < 3 && leads_here[room]; ++slot)
            if (const int way = chart[room].ways[slot]; way != exit_way)
                chances[way] = 1 - (1 - chances[way]) * ring.third[room][slot] * (1 - two_way_share);
    return chances;
}

}  // namespace mazewalk::wumpus
