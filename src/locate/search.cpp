#include "locate/search.hpp"

#include <algorithm>
#include <numeric>

namespace mazewalk {
namespace {

using Misfits = std::vector<Misfit>;

constexpr std::size_t most_edits_for_a_goal = 4;
constexpr std::size_t most_attempts_built_on = 10;

int sum_of(const Misfits& misfits) {
    return std::accumulate(misfits.begin(), misfits.end(), 0);
}

/// A slip that is undone seldom spoils a test, so spoilt tests count for more.
int distance_of(const Misfits& after, const Misfits& before) {
    return std::inner_product(after.begin(), after.end(), before.begin(), 0, std::plus(),
                              [](Misfit now, Misfit was) { return was == 0 ? 3 * now : now; });
}

Probes those_with(const Probes& probes, const Misfits& misfits, bool failing) {
    Probes some;
    for (std::size_t i = 0; i < probes.size(); ++i)
        if ((misfits[i] > 0) == failing) some.push_back(probes[i]);
    return some;
}

std::vector<EditSet> each_added_to(const EditSet& state, const std::vector<std::size_t>& edits) {
    std::vector<EditSet> sets(edits.size(), state);
    for (std::size_t i = 0; i < edits.size(); ++i) sets[i].push_back(edits[i]);
    return sets;
}

/// The shortest run, and then each time the one that goes through the most other code.
std::vector<std::size_t> unlike_runs(const std::vector<Trace>& traces, std::size_t count) {
    std::vector<std::set<Event>> ways(traces.size());
    for (std::size_t i = 0; i < traces.size(); ++i)
        for (const Event event : traces[i].events)
            if (event.is_at_a_point()) ways[i].insert(event);
    std::vector<std::size_t> order(traces.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(
        order, {}, [&](std::size_t i) { return std::pair(ways[i].size(), traces[i].events.size()); });
    std::vector<std::size_t> chosen;
    const auto novelty = [&](std::size_t i) {
        std::size_t least = SIZE_MAX;
        for (const std::size_t other : chosen) {
            std::vector<Event> differing;
            std::ranges::set_symmetric_difference(ways[i], ways[other], std::back_inserter(differing));
            least = std::min(least, differing.size());
        }
        return least;
    };
    while (chosen.size() < count && !order.empty()) {
        // Every second one is a short run, which is likely to show one slip alone.
        const auto end = chosen.size() % 2 == 0 ? order.end() : order.begin() + (std::ssize(order) + 2) / 3;
        const auto next = std::ranges::max_element(order.begin(), end, {}, novelty);
        chosen.push_back(*next);
        order.erase(next);
    }
    return chosen;
}

}  // namespace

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

int Search::doubt_of(const EditSet& set) const {
    int doubt = 0;
    for (const std::size_t edit : set) doubt += static_cast<int>(edits_.all()[edit].doubt);
    return doubt;
}

std::vector<std::size_t> Search::reached_in(const Trace& trace, const EditSet& state, int size) const {
    const std::set<std::size_t> points = points_in(trace);
    std::vector<bool> is_reached;
    for (const Site& site : edits_.sites())
        is_reached.push_back(points.contains(points_.before(*site.node).value_or(SIZE_MAX)));
    std::vector<std::size_t> reached;
    for (std::size_t i = 0; i < edits_.all().size(); ++i) {
        const Edit& edit = edits_.all()[i];
        if (std::ranges::any_of(edit.switches, [&](Switch one) { return is_reached[one.site]; }) &&
            lab_.has(edit, size) && std::ranges::all_of(state, [&](std::size_t other) {
                return edits_.agree(edit, edits_.all()[other]);
            }))
            reached.push_back(i);
    }
    return reached;
}

std::vector<std::size_t> Search::promising(const Probes& failing, const EditSet& state) {
    constexpr std::size_t leads = 4;
    const Probes some = spread_of(failing, 40);
    const std::vector<Trace> traces = lab_.traces(some, state, true);
    std::set<std::size_t> found;
    for (const std::size_t lead : unlike_runs(traces, leads)) {
        std::vector<std::size_t> edits = reached_in(traces[lead], state, some[lead]->invocation.size);
        std::erase_if(edits, [&](std::size_t edit) { return found.contains(edit); });
        const std::vector<Misfits> misfits = lab_.misfits({some[lead]}, each_added_to(state, edits));
        for (std::size_t i = 0; i < edits.size(); ++i)
            if (misfits[i][0] < traces[lead].misfit) found.insert(edits[i]);
    }
    return {found.begin(), found.end()};
}

std::vector<Search::Attempt> Search::steps_from(const Attempt& attempt, const Problem& problem) {
    const EditSet state = joined(problem.accepted, attempt.edits);
    const Probes failing = those_with(problem.goal, attempt.misfits, true);
    const Probes passing = those_with(problem.goal, attempt.misfits, false);
    std::vector<Attempt> steps;
    for (const std::size_t edit : promising(failing, state)) steps.push_back({joined(attempt.edits, {edit})});

    // Ever fewer edits are tried on ever more probes.
    const auto narrow = [&](const Probes& probes, std::size_t most_kept, bool must_pass) {
        std::vector<EditSet> sets;
        for (const Attempt& step : steps) sets.push_back(joined(problem.accepted, step.edits));
        sets.push_back(state);
        std::vector<Misfits> misfits = lab_.misfits(probes, sets);
        std::vector<Attempt> kept;
        for (std::size_t i = 0; i < steps.size(); ++i) {
            if (must_pass ? sum_of(misfits[i]) > sum_of(misfits.back())
                          : sum_of(misfits[i]) >= sum_of(misfits.back()))
                continue;
            kept.push_back(
                must_pass ? steps[i]
                          : Attempt{steps[i].edits, misfits[i], distance_of(misfits[i], misfits.back())});
        }
        std::ranges::stable_sort(
            kept, {}, [&](const Attempt& one) { return std::pair(one.distance, doubt_of(one.edits)); });
        kept.resize(std::min(kept.size(), most_kept));
        steps = std::move(kept);
    };
    const auto mixed = [&](std::size_t of_failing, std::size_t of_passing) {
        Probes probes = spread_of(failing, of_failing);
        std::ranges::copy(spread_of(passing, of_passing), std::back_inserter(probes));
        return probes;
    };
    narrow(mixed(6, 3), 200, false);
    narrow(mixed(24, 24), 48, false);
    narrow(problem.guards, 16, true);
    narrow(problem.goal, 16, false);
    return steps;
}

void Search::widen(const Problem& problem, const Probes& failing) {
    std::set<std::size_t> suspects;
    for (const Trace& trace : lab_.traces(spread_of(failing, 40), problem.accepted, false))
        suspects.merge(points_in(trace));
    for (const Trace& trace : lab_.traces(problem.guards, problem.accepted, false))
        for (const std::size_t point : points_in(trace)) suspects.erase(point);
    std::erase_if(suspects, [&](std::size_t point) { return !widened_.insert(point).second; });
    edits_.tree.visit([&](const Node& node) {
        if (suspects.contains(points_.before(node).value_or(SIZE_MAX))) undo_omissions(edits_, words_, node);
    });
    lab_.prepare(problem.goal);
}

std::vector<EditSet> Search::mendings(const Probes& goal, const Probes& others, const EditSet& accepted) {
    if (!lab_.prepare(goal)) return {};
    const Problem problem = {goal, those_with(others, lab_.misfits(others, {accepted})[0], false), accepted};
    const Attempt start = {{}, lab_.misfits(goal, {accepted})[0]};
    if (sum_of(start.misfits) == 0) return {{}};

    std::vector<Attempt> open;
    std::set<Misfits> seen;
    std::vector<EditSet> found;
    const auto go_on_from = [&](const Attempt& attempt) {
        for (Attempt& step : lab_.is_spent() ? std::vector<Attempt>() : steps_from(attempt, problem)) {
            step.distance = distance_of(step.misfits, start.misfits);
            if (step.distance == 0)
                found.push_back(std::move(step.edits));
            else if (step.edits.size() < most_edits_for_a_goal && seen.insert(step.misfits).second)
                open.push_back(std::move(step));
        }
    };
    go_on_from(start);
    // A far-fetched edit may only make up for something that is missing.
    if (found.empty() || doubt_of(found[0]) > static_cast<int>(Doubt::some)) {
        widen(problem, those_with(goal, start.misfits, true));
        found.clear();
        go_on_from(start);
    }
    // A likely edit that goes half the way is a better start than a far-fetched one that goes a little
    // further.
    const int whole_way = sum_of(start.misfits);
    const auto promise = [&](const Attempt& one) {
        return one.distance + whole_way * doubt_of(one.edits) / 40;
    };
    for (std::size_t tries = 0; found.empty() && !open.empty() && tries < most_attempts_built_on; ++tries) {
        const auto best = std::ranges::min_element(open, {}, promise);
        const Attempt attempt = std::move(*best);
        open.erase(best);
        go_on_from(attempt);
    }
    for (EditSet& set : found) drop_needless(set, problem);
    std::ranges::stable_sort(found, {}, [&](const EditSet& set) { return doubt_of(set); });
    return found;
}

void Search::drop_needless(EditSet& set, const Problem& problem) {
    for (std::size_t i = 0; i + 1 < set.size();) {
        EditSet without = set;
        without.erase(without.begin() + static_cast<std::ptrdiff_t>(i));
        if (sum_of(lab_.misfits(problem.goal, {joined(problem.accepted, without)})[0]) == 0)
            set = without;
        else
            ++i;
    }
}

std::vector<std::size_t> Search::reliefs(const Probes& failing, const Probes& passing,
                                         const EditSet& accepted) {
    const Probes some = spread_of(failing, 10);
    const std::vector<Trace> first = lab_.traces({some.at(0)}, accepted, true);
    std::vector<std::size_t> edits =
        first[0].misfit > 0 ? reached_in(first[0], accepted, some[0]->invocation.size) : EditSet();
    std::map<std::size_t, std::ptrdiff_t> failures;
    const auto narrow = [&](const Probes& probes, std::size_t one_failure_in) {
        const std::vector<Misfits> misfits = lab_.misfits(probes, each_added_to(accepted, edits));
        std::vector<std::size_t> kept;
        for (std::size_t i = 0; i < edits.size(); ++i) {
            const std::size_t failed = probes.size() - std::ranges::count(misfits[i], 0);
            failures[edits[i]] += static_cast<std::ptrdiff_t>(failed);
            if (failed * one_failure_in <= probes.size()) kept.push_back(edits[i]);
        }
        edits = std::move(kept);
    };
    narrow({some[0]}, 2);
    narrow(some, 4);
    narrow(spread_of(passing, 60), 10);
    std::ranges::stable_sort(edits, {},
                             [&](std::size_t edit) { return std::pair(failures[edit], doubt_of({edit})); });
    return edits;
}

}  // namespace mazewalk
