#include "locate/reliefs.hpp"

#include <algorithm>
#include <numeric>

namespace mazewalk {

std::vector<std::size_t> reliefs(const Probes& failing, const Probes& others, const EditSet& accepted,
                                 const Experiments& experiments) {
    const Probes some = spread_of(failing, 10);
    const std::vector<Trace> first = experiments.lab.traces({some.at(0)}, accepted);
    std::vector<std::size_t> edits =
        first[0].misfit > 0 ? experiments.reached_in(first[0], accepted, some[0]->invocation.size)
                            : EditSet();
    std::map<std::size_t, int> gains;
    const auto narrow = [&](const Probes& probes, std::size_t least_bettered) {
        std::vector<EditSet> sets = each_added_to(accepted, edits);
        sets.push_back(accepted);
        const std::vector<Misfits> misfits = experiments.lab.misfits(probes, sets);
        const auto count = [&](std::size_t set, auto relation) {
            return std::inner_product(misfits[set].begin(), misfits[set].end(), misfits.back().begin(),
                                      std::size_t{0}, std::plus(), relation);
        };
        std::vector<std::size_t> kept;
        for (std::size_t i = 0; i < edits.size(); ++i) {
            gains[edits[i]] += gain_of(misfits[i], misfits.back());
            if (count(i, std::less()) >= least_bettered && count(i, std::greater()) * 20 <= probes.size())
                kept.push_back(edits[i]);
        }
        edits = std::move(kept);
    };
    narrow({some[0]}, 1);
    narrow(some, (3 * some.size() + 3) / 4);
    narrow(spread_of(others, 60), 0);
    std::ranges::stable_sort(edits, std::greater(), [&](std::size_t edit) {
        return 100 * gains[edit] / (2 + experiments.doubt_of({edit}));
    });
    // One that does far less good than the best is a guess.
    const int best = edits.empty() ? 0 : gains[edits[0]];
    std::erase_if(edits, [&](std::size_t edit) { return 2 * gains[edit] < best; });
    return edits;
}

}  // namespace mazewalk
