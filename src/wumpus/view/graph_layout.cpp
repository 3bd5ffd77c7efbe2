#include <algorithm>
#include <complex>

#include "support/random.hpp"
#include "wumpus/view/view.hpp"

namespace mazewalk {
namespace {

using Spot = std::complex<double>;
using Edges = std::vector<std::pair<int, int>>;

struct Pair {
    int one, other;
    double hops;
};

std::vector<Pair> all_pairs(int nodes, const Edges& edges) {
    std::vector<std::vector<int>> hops(nodes, std::vector<int>(nodes, nodes));
    for (const auto& [one, other] : edges) hops[one][other] = hops[other][one] = 1;
    for (int via = 0; via < nodes; ++via)
        for (int one = 0; one < nodes; ++one)
            for (int other = 0; other < nodes; ++other)
                hops[one][other] = std::min(hops[one][other], hops[one][via] + hops[via][other]);
    std::vector<Pair> pairs;
    for (int one = 0; one < nodes; ++one)
        for (int other = 0; other < one; ++other)
            pairs.push_back({one, other, static_cast<double>(hops[one][other])});
    return pairs;
}

/// Moves two spots that share of the way towards being `distance` apart.
void relax(Spot& one, Spot& other, double distance, double share) {
    const Spot between = one - other + Spot(1e-6, 1e-6);
    const Spot shift = between * (1 - distance / std::abs(between)) * share / 2.0;
    one -= shift;
    other += shift;
}

/// Pushes nodes off each other, and off the edges that they do not belong to.
void make_room(std::vector<Spot>& spots, const std::vector<Pair>& pairs, const Edges& edges) {
    constexpr double between_nodes = 0.85, from_edges = 0.4;
    for (const Pair& pair : pairs)
        if (std::abs(spots[pair.one] - spots[pair.other]) < between_nodes)
            relax(spots[pair.one], spots[pair.other], between_nodes, 1);
    for (const auto& [one, other] : edges) {
        for (int node = 0; node < std::ssize(spots) && one != other; ++node) {
            const double along = ((spots[node] - spots[one]) / (spots[other] - spots[one])).real();
            const Spot foot = spots[one] + along * (spots[other] - spots[one]);
            if (node == one || node == other || along <= 0 || along >= 1 ||
                std::abs(spots[node] - foot) >= from_edges)
                continue;
            Spot pushed = foot;
            relax(spots[node], pushed, from_edges, 0.8);
            for (const int end : {one, other}) spots[end] += pushed - foot;
        }
    }
}

}  // namespace

std::vector<svg::Point> lay_out_graph(int nodes, const Edges& edges, int spacing) {
    constexpr int rounds = 60;
    Random random(1);
    std::vector<Spot> spots(nodes);
    for (Spot& spot : spots) spot = Spot{random.below(1000) / 100.0, random.below(1000) / 100.0};
    std::vector<Pair> pairs = all_pairs(nodes, edges);
    // Stress is lowered one pair at a time, in ever smaller steps.
    double step = 100;
    for (int round = 0; round < rounds; ++round, step *= 0.87) {
        random.shuffle(pairs);
        for (const auto [one, other, hops] : pairs)
            relax(spots[one], spots[other], hops, std::min(1.0, step / (hops * hops)));
    }
    for (int round = 0; round < 3 * rounds; ++round) make_room(spots, pairs, edges);

    Spot spread = 0;
    for (const Pair& pair : pairs)
        spread += (spots[pair.one] - spots[pair.other]) * (spots[pair.one] - spots[pair.other]);
    const Spot turn = std::polar(static_cast<double>(spacing), -std::arg(spread) / 2);
    std::vector<svg::Point> points;
    points.reserve(nodes);
    for (const Spot spot : spots)
        points.push_back({static_cast<int>((spot * turn).real()), static_cast<int>((spot * turn).imag())});
    const svg::Point least = {std::ranges::min(points, {}, &svg::Point::x).x,
                              std::ranges::min(points, {}, &svg::Point::y).y};
    for (svg::Point& point : points) point = {point.x - least.x, point.y - least.y};
    return points;
}

}  // namespace mazewalk
