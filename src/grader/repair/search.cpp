#include "grader/repair/search.hpp"

#include <algorithm>
#include <numeric>

#include "grader/repair/slips/slips.hpp"

namespace mazewalk {
namespace {

constexpr std::size_t most_edits_for_a_goal = 4;
constexpr std::size_t most_attempts_built_on = 12;

Probes those_with(const Probes& probes, const Distances& distances, bool failing) {
    Probes some;
    for (std::size_t i = 0; i < probes.size(); ++i)
        if ((distances[i] > 0) == failing) some.push_back(probes[i]);
    return some;
}

/// The probes that fail, in order of their distance.
Probes the_worst_last(const Probes& probes, const Distances& distances) {
    std::multimap<OutputDistance, const Case*> by_distance;
    for (std::size_t i = 0; i < probes.size(); ++i)
        if (distances[i] > 0) by_distance.emplace(distances[i], probes[i]);
    Probes failing;
    for (const auto& [distance, probe] : by_distance) failing.push_back(probe);
    return failing;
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

std::vector<std::size_t> Search::promising(const Probes& failing, const EditSet& state, Depth depth) {
    // An edit that is enough by itself mends any one of them.
    const bool seeks_one = depth == Depth::one_likely_edit;
    const std::size_t leads = seeks_one ? 1 : 4;
    const Probes some = spread_of(failing, 40);
    const std::vector<Trace> traces = experiments_.mutants.traces(some, state);
    std::set<std::size_t> found;
    std::vector<std::size_t> chosen = unlike_runs(traces, leads);
    // Where one slip spoils every test, another shows in the worst.
    if (traces.size() > leads && !seeks_one)
        chosen.push_back(std::ranges::max_element(traces, {}, &Trace::distance) - traces.begin());
    for (const std::size_t lead : chosen) {
        std::vector<std::size_t> edits = experiments_.reached_in(traces[lead], state, some[lead]->size());
        std::erase_if(edits, [&](std::size_t edit) {
            return found.contains(edit) ||
                   (seeks_one && experiments_.edits.all()[edit].cost > EditCost::some);
        });
        const std::vector<Distances> distances =
            experiments_.mutants.distances({some[lead]}, each_added_to(state, edits));
        for (std::size_t i = 0; i < edits.size(); ++i)
            if (distances[i][0] < (seeks_one ? 1 : traces[lead].distance)) found.insert(edits[i]);
    }
    return {found.begin(), found.end()};
}

std::vector<Search::Attempt> Search::steps_from(const Attempt& attempt, const Problem& problem, Depth depth) {
    const EditSet state = joined(problem.accepted, attempt.edits);
    const Probes failing = the_worst_last(problem.goal, attempt.distances);
    const Probes passing = those_with(problem.goal, attempt.distances, false);
    std::vector<Attempt> steps;
    for (const std::size_t edit : promising(failing, state, depth))
        steps.push_back({joined(attempt.edits, {edit})});

    const auto whole_sets = [&] {
        std::vector<EditSet> sets(steps.size());
        std::ranges::transform(steps, sets.begin(),
                               [&](const Attempt& step) { return joined(problem.accepted, step.edits); });
        return sets;
    };
    // Ever fewer edits are tried on ever more probes.
    const auto narrow = [&](const Probes& probes, std::size_t most_kept) {
        std::vector<EditSet> sets = whole_sets();
        sets.push_back(state);
        const std::vector<Distances> distances = experiments_.mutants.distances(probes, sets);
        for (std::size_t i = 0; i < steps.size(); ++i) {
            steps[i].distances = distances[i];
            steps[i].gain = gain_of(distances[i], distances.back());
        }
        std::erase_if(
            steps, [&](const Attempt& step) { return sum_of(step.distances) >= sum_of(distances.back()); });
        // A likely edit that goes half the way is a better start than a far-fetched one that goes a little
        // further.
        std::ranges::stable_sort(steps, std::greater(), [&](const Attempt& one) {
            return std::pair(one.is_a_solution(),
                             100 * one.gain / (2 + experiments_.cost_of({one.edits.back()})));
        });
        steps.resize(std::min(steps.size(), most_kept));
    };
    const auto mixed = [&](std::size_t of_failing, std::size_t of_passing) {
        Probes probes = spread_of(failing, of_failing);
        std::ranges::copy(spread_of(passing, of_passing), std::back_inserter(probes));
        return probes;
    };
    narrow(mixed(8, 3), 160);
    narrow(mixed(24, 24), 40);
    const std::vector<Distances> harm = experiments_.mutants.distances(problem.guards, whole_sets());
    for (std::size_t i = steps.size(); i-- > 0;)
        if (sum_of(harm[i]) > 0) steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(i));
    steps.resize(std::min<std::size_t>(steps.size(), 16));
    narrow(problem.goal, steps.size());
    return steps;
}

bool Search::widen(const Problem& problem, const Probes& failing, const Probes& innocent) {
    std::set<std::size_t> suspects = experiments_.points_with(problem.accepted, spread_of(failing, 40));
    for (const std::size_t point : experiments_.points_with(problem.accepted, innocent))
        suspects.erase(point);
    std::erase_if(suspects, [&](std::size_t point) { return !widened_.insert(point).second; });
    experiments_.edits.tree.visit([&](const Node& node) {
        if (suspects.contains(experiments_.points.before(node).value_or(SIZE_MAX)))
            undo_omissions(experiments_.edits, words_, node);
    });
    return experiments_.mutants.prepare(problem.goal) && !suspects.empty();
}

std::vector<EditSet> Search::mendings(const Probes& goal, const Probes& others, const EditSet& accepted,
                                      Depth depth) {
    if (!experiments_.mutants.prepare(goal)) return {};
    const Distances of_others = experiments_.mutants.distances(others, {accepted})[0];
    const Problem problem = {goal, those_with(others, of_others, false), accepted};
    const Attempt start = {{}, experiments_.mutants.distances(goal, {accepted})[0]};
    if (sum_of(start.distances) == 0) return {{}};

    std::vector<Attempt> open;
    std::set<Distances> seen;
    std::vector<EditSet> found;
    const auto go_on_from = [&](const Attempt& attempt) {
        int detours = attempt.detours;
        for (Attempt& step :
             experiments_.mutants.is_spent() ? std::vector<Attempt>() : steps_from(attempt, problem, depth)) {
            if (step.is_a_solution()) {
                found.push_back(std::move(step.edits));
            } else if (step.edits.size() < most_edits_for_a_goal && seen.insert(step.distances).second) {
                step.detours = detours++;
                open.push_back(std::move(step));
            }
        }
    };
    const auto promise = [](const Attempt& one) { return std::pair(one.detours, sum_of(one.distances)); };
    const auto build_on_the_best = [&] {
        for (std::size_t tries = 0; found.empty() && !open.empty() && tries < most_attempts_built_on;
             ++tries) {
            const auto best = std::ranges::min_element(open, {}, promise);
            const Attempt attempt = std::move(*best);
            open.erase(best);
            go_on_from(attempt);
        }
    };
    const Probes failing = those_with(goal, start.distances, true);
    go_on_from(start);
    // A far-fetched edit may only make up for something that is missing.
    const bool is_costly = found.empty() || experiments_.cost_of(found[0]) > static_cast<int>(EditCost::some);
    if (is_costly && depth == Depth::one_likely_edit) return {};
    if (is_costly && widen(problem, failing, problem.guards)) {
        found.clear();
        open.clear();
        seen.clear();
        go_on_from(start);
    }
    build_on_the_best();
    // Code that other levels get by with can still lack something.
    if (found.empty() && !experiments_.mutants.is_spent() && widen(problem, failing, {})) {
        go_on_from(start);
        build_on_the_best();
    }
    return plainest_first(std::move(found), problem, those_with(others, of_others, true), experiments_);
}

}  // namespace mazewalk
