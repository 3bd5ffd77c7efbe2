#include "locate/experiments.hpp"

#include <algorithm>
#include <numeric>

namespace mazewalk {

int Experiments::doubt_of(const EditSet& set) const {
    int doubt = 0;
    for (const std::size_t edit : set) doubt += static_cast<int>(edits.all()[edit].doubt);
    return doubt;
}

std::vector<std::size_t> Experiments::agreeing_with(const EditSet& state, int size) const {
    std::vector<std::size_t> agreeing;
    for (std::size_t i = 0; i < edits.all().size(); ++i) {
        const Edit& edit = edits.all()[i];
        const auto agrees = [&](std::size_t other) { return edits.agree(edit, edits.all()[other]); };
        if (lab.has(edit, size) && std::ranges::all_of(state, agrees)) agreeing.push_back(i);
    }
    return agreeing;
}

std::vector<std::size_t> Experiments::reached_in(const Trace& trace, const EditSet& state, int size) const {
    const std::set<std::size_t> came_to = points_in(trace);
    std::vector<bool> is_reached;
    for (const Site& site : edits.sites())
        is_reached.push_back(came_to.contains(points.before(*site.node).value_or(SIZE_MAX)));
    std::vector<std::size_t> reached = agreeing_with(state, size);
    std::erase_if(reached, [&](std::size_t edit) {
        return std::ranges::none_of(edits.all()[edit].switches,
                                    [&](Switch one) { return is_reached[one.site]; });
    });
    return reached;
}

bool Experiments::solves(const EditSet& set, const Problem& problem) const {
    const std::vector<EditSet> whole = {joined(problem.accepted, set)};
    return sum_of(lab.misfits(problem.goal, whole)[0]) == 0 &&
           sum_of(lab.misfits(problem.guards, whole)[0]) == 0;
}

std::set<std::size_t> Experiments::points_with(const EditSet& set, const Probes& probes) const {
    std::set<std::size_t> all;
    for (const Trace& trace : lab.traces(probes, set)) all.merge(points_in(trace));
    return all;
}

int sum_of(const Misfits& misfits) {
    return std::accumulate(misfits.begin(), misfits.end(), 0);
}

int gain_of(const Misfits& after, const Misfits& before) {
    return std::inner_product(after.begin(), after.end(), before.begin(), 0, std::plus(),
                              [](Misfit now, Misfit was) {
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

}  // namespace mazewalk
