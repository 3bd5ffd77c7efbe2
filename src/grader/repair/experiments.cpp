#include <algorithm>
#include <numeric>

#include "grader/repair/search.hpp"

namespace mazewalk {

int Experiments::cost_of(const EditSet& set) const {
    int cost = 0;
    for (const std::size_t edit : set) cost += static_cast<int>(edits.all()[edit].cost);
    return cost;
}

std::vector<std::size_t> Experiments::agreeing_with(const EditSet& state, int size) const {
    std::vector<std::size_t> agreeing;
    for (std::size_t i = 0; i < edits.all().size(); ++i) {
        const Edit& edit = edits.all()[i];
        const auto agrees = [&](std::size_t other) { return edits.agree(edit, edits.all()[other]); };
        if (mutants.has(edit, size) && std::ranges::all_of(state, agrees)) agreeing.push_back(i);
    }
    return agreeing;
}

std::vector<std::size_t> Experiments::reached_in(const Trace& trace, const EditSet& state, int size) const {
    const std::set<std::size_t> came_to = points_in(trace);
    std::vector<bool> is_reached;
    for (const Site& site : edits.sites()) {
        // What lies in no statement is worked out as the program starts.
        const std::optional<std::size_t> point = points.before(*site.node);
        is_reached.push_back(!point || came_to.contains(*point));
    }
    std::vector<std::size_t> reached = agreeing_with(state, size);
    std::erase_if(reached, [&](std::size_t edit) {
        return std::ranges::none_of(edits.all()[edit].switches,
                                    [&](Switch one) { return is_reached[one.site]; });
    });
    return reached;
}

bool Experiments::solves(const EditSet& set, const Problem& problem) const {
    const std::vector<EditSet> whole = {joined(problem.accepted, set)};
    return sum_of(mutants.distances(problem.goal, whole)[0]) == 0 &&
           sum_of(mutants.distances(problem.guards, whole)[0]) == 0;
}

std::set<std::size_t> Experiments::points_with(const EditSet& set, const Probes& probes) const {
    std::set<std::size_t> all;
    for (const Trace& trace : mutants.traces(probes, set)) all.merge(points_in(trace));
    return all;
}

int sum_of(const Distances& distances) {
    return std::accumulate(distances.begin(), distances.end(), 0);
}

int gain_of(const Distances& after, const Distances& before) {
    return std::inner_product(after.begin(), after.end(), before.begin(), 0, std::plus(),
                              [](OutputDistance now, OutputDistance was) {
                                  return (was - now) * (now < was ? 1 : was == 0 ? 4 : 2);
                              });
}

std::set<std::size_t> points_in(const Trace& trace) {
    std::set<std::size_t> points;
    for (const Event event : trace.events)
        if (event.is_at_a_point()) points.insert(event.number);
    return points;
}

EditSet joined(EditSet set, const EditSet& more) {
    set.insert(set.end(), more.begin(), more.end());
    return set;
}

EditSet without(EditSet set, const EditSet& some) {
    for (const std::size_t edit : some) std::erase(set, edit);
    return set;
}

std::vector<EditSet> each_added_to(const EditSet& state, const std::vector<std::size_t>& edits) {
    std::vector<EditSet> sets(edits.size(), state);
    for (std::size_t i = 0; i < edits.size(); ++i) sets[i].push_back(edits[i]);
    return sets;
}

std::vector<std::size_t> reliefs(const Probes& failing, const Probes& others, const EditSet& accepted,
                                 const Experiments& experiments) {
    const Probes some = spread_of(failing, 10);
    const std::vector<Trace> first = experiments.mutants.traces({some.at(0)}, accepted);
    std::vector<std::size_t> edits =
        first[0].distance > 0 ? experiments.reached_in(first[0], accepted, some[0]->size()) : EditSet();
    std::map<std::size_t, int> gains;
    const auto narrow = [&](const Probes& probes, std::size_t least_bettered) {
        std::vector<EditSet> sets = each_added_to(accepted, edits);
        sets.push_back(accepted);
        const std::vector<Distances> distances = experiments.mutants.distances(probes, sets);
        const auto count = [&](std::size_t set, auto relation) {
            return std::inner_product(distances[set].begin(), distances[set].end(), distances.back().begin(),
                                      std::size_t{0}, std::plus(), relation);
        };
        std::vector<std::size_t> kept;
        for (std::size_t i = 0; i < edits.size(); ++i) {
            gains[edits[i]] += gain_of(distances[i], distances.back());
            if (count(i, std::less()) >= least_bettered && count(i, std::greater()) * 20 <= probes.size())
                kept.push_back(edits[i]);
        }
        edits = std::move(kept);
    };
    narrow({some[0]}, 1);
    narrow(some, (3 * some.size() + 3) / 4);
    narrow(spread_of(others, 60), 0);
    std::ranges::stable_sort(edits, std::greater(), [&](std::size_t edit) {
        return 100 * gains[edit] / (2 + experiments.cost_of({edit}));
    });
    // One that does far less good than the best is a guess.
    const int best = edits.empty() ? 0 : gains[edits[0]];
    std::erase_if(edits, [&](std::size_t edit) { return 2 * gains[edit] < best; });
    return edits;
}

}  // namespace mazewalk
