#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "wumpus/player/chart.hpp"

namespace mazewalk::wumpus {
namespace {

using Suspects = std::uint64_t;  ///< A bit for each room that may be a pit.

struct Evidence {
    std::vector<int> suspects;
    /// For each draft, the places of the suspects that could explain it.
    std::vector<std::vector<int>> drafts;
    std::vector<int> lairs;  ///< The charted rooms that may hold the Wumpus.
};

Evidence evidence_in(const Chart& chart) {
    Evidence evidence;
    std::vector<int> place(chart.size(), -1);
    for (int room = 0; room < chart.size(); ++room) {
        if (chart.may_hold_wumpus(room)) evidence.lairs.push_back(room);
        if (chart[room].clear_of_pits) continue;
        place[room] = static_cast<int>(evidence.suspects.size());
        evidence.suspects.push_back(room);
    }
    for (const ChartedRoom& room : chart.rooms()) {
        if (!room.sense.draft) continue;
        std::vector<int>& draft = evidence.drafts.emplace_back();
        for (const int way : room.ways)
            if (way != exit_way && place[way] >= 0 && std::ranges::count(draft, place[way]) == 0)
                draft.push_back(place[way]);
    }
    return evidence;
}

/// Goes through every set of suspects that explains all drafts.
class Census {
public:
    Census(const Chart& chart, const Evidence& evidence)
        : evidence_(evidence), odds_{std::vector<double>(chart.size()), std::vector<double>(chart.size())} {
        // With k pits among the suspects, the rest lie in the unseen rooms in C(unseen, pits - k) ways.
        const int pits = chart.shape().pits;
        const int room_for_pits = std::max(0, chart.unseen() - (evidence.lairs.empty() ? 1 : 0));
        const int fewest = std::max(0, pits - room_for_pits);
        weight_by_count_.resize(std::min<std::size_t>(pits, evidence.suspects.size()) + 1);
        double weight = 1;
        for (int k = fewest; k < std::ssize(weight_by_count_); ++k) {
            weight_by_count_[k] = weight;
            weight *= (pits - k) / static_cast<double>(room_for_pits - (pits - k) + 1);
        }
        drafts_ending_at_.resize(evidence.suspects.size());
        for (const std::vector<int>& draft : evidence.drafts) {
            Suspects set = 0;
            for (const int place : draft) set |= Suspects{1} << place;
            if (set != 0) drafts_ending_at_[std::bit_width(set) - 1].push_back(set);
        }
        for (const int lair : evidence.lairs) {
            const auto place = std::ranges::find(evidence.suspects, lair);
            lair_bits_.push_back(
                place == evidence.suspects.end() ? 0 : Suspects{1} << (place - evidence.suspects.begin()));
        }
    }

    std::optional<Odds> odds() {
        const double total = count_from(0, 0, 0);
        if (total <= 0 || !std::isfinite(total) || budget_ < 0) return std::nullopt;
        for (std::vector<double>* chances : {&odds_.pit, &odds_.wumpus})
            for (double& chance : *chances) chance /= total;
        return std::move(odds_);
    }

private:
    /// The weight of all placings that begin with `pits` for the suspects before `place`.
    double count_from(std::size_t place, Suspects pits, std::size_t count) {
        if (--budget_ < 0) return 0;
        if (place == evidence_.suspects.size()) return weigh(pits, weight_by_count_[count]);
        const bool explained = std::ranges::all_of(drafts_ending_at_[place],
                                                   [&](Suspects draft) { return (draft & pits) != 0; });
        const double with_pit = count + 1 < weight_by_count_.size()
                                    ? count_from(place + 1, pits | Suspects{1} << place, count + 1)
                                    : 0;
        odds_.pit[evidence_.suspects[place]] += with_pit;
        return with_pit + (explained ? count_from(place + 1, pits, count) : 0);
    }

    double weigh(Suspects pits, double weight) {
        double total = lair_bits_.empty() ? weight : 0;
        for (std::size_t i = 0; i < lair_bits_.size(); ++i) {
            if ((lair_bits_[i] & pits) != 0) continue;
            odds_.wumpus[evidence_.lairs[i]] += weight;
            total += weight;
        }
        return total;
    }

    const Evidence& evidence_;
    Odds odds_;
    std::vector<double> weight_by_count_;
    std::vector<std::vector<Suspects>> drafts_ending_at_;
    std::vector<Suspects> lair_bits_;
    int budget_ = 200'000;
};

/// Belief propagation: each draft tells each of its suspects how much the others leave unexplained.
Odds estimate(const Chart& chart, const Evidence& evidence) {
    constexpr int rounds = 8;
    const double density =
        std::clamp(chart.shape().pits / static_cast<double>(chart.shape().rooms), 0.001, 0.9);
    std::vector<double> ratio(evidence.suspects.size(), density / (1 - density));
    std::vector<std::array<double, 3>> told(evidence.drafts.size(), {1, 1, 1});
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t d = 0; d < evidence.drafts.size(); ++d) {
            const std::vector<int>& draft = evidence.drafts[d];
            for (std::size_t i = 0; i < draft.size(); ++i) {
                double others_clear = 1;
                for (std::size_t j = 0; j < draft.size(); ++j)
                    others_clear /= j == i ? 1 : 1 + ratio[draft[j]] / told[d][j];
                const double factor = 1 / std::max(1 - others_clear, 1e-6);
                ratio[draft[i]] =
                    std::min(ratio[draft[i]] * factor / std::exchange(told[d][i], factor), 1e30);
            }
        }
    }
    Odds odds{std::vector<double>(chart.size()), std::vector<double>(chart.size())};
    for (std::size_t place = 0; place < ratio.size(); ++place)
        odds.pit[evidence.suspects[place]] = ratio[place] / (1 + ratio[place]);
    for (const int lair : evidence.lairs)
        odds.wumpus[lair] = 1.0 / static_cast<double>(evidence.lairs.size());
    return odds;
}

}  // namespace

Odds odds_in(const Chart& chart) {
    const Evidence evidence = evidence_in(chart);
    std::optional<Odds> exact =
        evidence.suspects.size() <= 64 ? Census(chart, evidence).odds() : std::nullopt;
    return exact ? std::move(*exact) : estimate(chart, evidence);
}

}  // namespace mazewalk::wumpus
