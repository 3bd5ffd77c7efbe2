#include "locate/search.hpp"

#include <algorithm>
#include <numeric>

namespace mazewalk {
namespace {

using Misfits = std::vector<Misfit>;

constexpr std::size_t most_edits_for_a_goal = 4;
constexpr std::size_t most_attempts_built_on = 12;

int sum_of(const Misfits& misfits) {
    return std::accumulate(misfits.begin(), misfits.end(), 0);
}

/// Undoing a slip seldom makes any test worse, so harm counts for more than good does.
int gain_of(const Misfits& after, const Misfits& before) {
    return std::inner_product(after.begin(), after.end(), before.begin(), 0, std::plus(),
                              [](Misfit now, Misfit was) {
                                  return (was - now) * (now < was ? 1 : was == 0 ? 4 : 2);
                              });
}

Probes those_with(const Probes& probes, const Misfits& misfits, bool failing) {
    Probes some;
    for (std::size_t i = 0; i < probes.size(); ++i)
        if ((misfits[i] > 0) == failing) some.push_back(probes[i]);
    return some;
}

/// Those that fail.
Probes the_worst_last(const Probes& probes, const Misfits& misfits) {
    std::multimap<Misfit, const Probe*> by_misfit;
    for (std::size_t i = 0; i < probes.size(); ++i)
        if (misfits[i] > 0) by_misfit.emplace(misfits[i], probes[i]);
    Probes failing;
    for (const auto& [misfit, probe] : by_misfit) failing.push_back(probe);
    return failing;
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

EditSet without(EditSet set, const EditSet& some) {
    for (const std::size_t edit : some) std::erase(set, edit);
    return set;
}

std::ptrdiff_t Search::growth_by(const EditSet& set) const {
    std::ptrdiff_t bytes = 0;
    for (const std::size_t edit : set)
        for (const auto& [span, text] : edits_.all()[edit].changes)
            bytes += std::ssize(text) - static_cast<std::ptrdiff_t>(span.end - span.begin);
    return bytes;
}

int Search::doubt_of(const EditSet& set) const {
    int doubt = 0;
    for (const std::size_t edit : set) doubt += static_cast<int>(edits_.all()[edit].doubt);
    return doubt;
}

std::vector<std::size_t> Search::agreeing_with(const EditSet& state, int size) const {
    std::vector<std::size_t> agreeing;
    for (std::size_t i = 0; i < edits_.all().size(); ++i) {
        const Edit& edit = edits_.all()[i];
        const auto agrees = [&](std::size_t other) { return edits_.agree(edit, edits_.all()[other]); };
        if (lab_.has(edit, size) && std::ranges::all_of(state, agrees)) agreeing.push_back(i);
    }
    return agreeing;
}

std::vector<std::size_t> Search::reached_in(const Trace& trace, const EditSet& state, int size) const {
    const std::set<std::size_t> points = points_in(trace);
    std::vector<bool> is_reached;
    for (const Site& site : edits_.sites())
        is_reached.push_back(points.contains(points_.before(*site.node).value_or(SIZE_MAX)));
    std::vector<std::size_t> reached = agreeing_with(state, size);
    std::erase_if(reached, [&](std::size_t edit) {
        return std::ranges::none_of(edits_.all()[edit].switches,
                                    [&](Switch one) { return is_reached[one.site]; });
    });
    return reached;
}

std::vector<std::size_t> Search::promising(const Probes& failing, const EditSet& state) {
    constexpr std::size_t leads = 4;
    const Probes some = spread_of(failing, 40);
    const std::vector<Trace> traces = lab_.traces(some, state, true);
    std::set<std::size_t> found;
    std::vector<std::size_t> chosen = unlike_runs(traces, leads);
    // Where one slip spoils every test, another shows in the worst.
    if (traces.size() > leads)
        chosen.push_back(std::ranges::max_element(traces, {}, &Trace::misfit) - traces.begin());
    for (const std::size_t lead : chosen) {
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
    const Probes failing = the_worst_last(problem.goal, attempt.misfits);
    const Probes passing = those_with(problem.goal, attempt.misfits, false);
    std::vector<Attempt> steps;
    for (const std::size_t edit : promising(failing, state)) steps.push_back({joined(attempt.edits, {edit})});

    // Ever fewer edits are tried on ever more probes.
    const auto narrow = [&](const Probes& probes, std::size_t most_kept) {
        std::vector<EditSet> sets;
        for (const Attempt& step : steps) sets.push_back(joined(problem.accepted, step.edits));
        sets.push_back(state);
        const std::vector<Misfits> misfits = lab_.misfits(probes, sets);
        for (std::size_t i = 0; i < steps.size(); ++i) {
            steps[i].misfits = misfits[i];
            steps[i].gain = gain_of(misfits[i], misfits.back());
        }
        std::erase_if(steps,
                      [&](const Attempt& step) { return sum_of(step.misfits) >= sum_of(misfits.back()); });
        // A likely edit that goes half the way is a better start than a far-fetched one that goes a little
        // further.
        std::ranges::stable_sort(steps, std::greater(), [&](const Attempt& one) {
            return std::pair(one.is_a_solution(), 100 * one.gain / (2 + doubt_of({one.edits.back()})));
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
    std::vector<EditSet> sets;
    for (const Attempt& step : steps) sets.push_back(joined(problem.accepted, step.edits));
    const std::vector<Misfits> harm = lab_.misfits(problem.guards, sets);
    for (std::size_t i = steps.size(); i-- > 0;)
        if (sum_of(harm[i]) > 0) steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(i));
    steps.resize(std::min<std::size_t>(steps.size(), 16));
    narrow(problem.goal, steps.size());
    return steps;
}

bool Search::widen(const Problem& problem, const Probes& failing, const Probes& innocent) {
    std::set<std::size_t> suspects = points_with(problem.accepted, spread_of(failing, 40));
    for (const std::size_t point : points_with(problem.accepted, innocent)) suspects.erase(point);
    std::erase_if(suspects, [&](std::size_t point) { return !widened_.insert(point).second; });
    edits_.tree.visit([&](const Node& node) {
        if (suspects.contains(points_.before(node).value_or(SIZE_MAX))) undo_omissions(edits_, words_, node);
    });
    return lab_.prepare(problem.goal) && !suspects.empty();
}

std::vector<EditSet> Search::mendings(const Probes& goal, const Probes& others, const EditSet& accepted,
                                      Depth depth) {
    if (!lab_.prepare(goal)) return {};
    const Problem problem = {goal, those_with(others, lab_.misfits(others, {accepted})[0], false), accepted};
    const Attempt start = {{}, lab_.misfits(goal, {accepted})[0]};
    if (sum_of(start.misfits) == 0) return {{}};

    std::vector<Attempt> open;
    std::set<Misfits> seen;
    std::vector<EditSet> found;
    const auto go_on_from = [&](const Attempt& attempt) {
        int detours = attempt.detours;
        for (Attempt& step : lab_.is_spent() ? std::vector<Attempt>() : steps_from(attempt, problem)) {
            if (step.is_a_solution()) {
                found.push_back(std::move(step.edits));
            } else if (step.edits.size() < most_edits_for_a_goal && seen.insert(step.misfits).second) {
                step.detours = detours++;
                open.push_back(std::move(step));
            }
        }
    };
    const auto promise = [](const Attempt& one) { return std::pair(one.detours, sum_of(one.misfits)); };
    const auto build_on_the_best = [&] {
        for (std::size_t tries = 0; found.empty() && !open.empty() && tries < most_attempts_built_on;
             ++tries) {
            const auto best = std::ranges::min_element(open, {}, promise);
            const Attempt attempt = std::move(*best);
            open.erase(best);
            go_on_from(attempt);
        }
    };
    const Probes failing = those_with(goal, start.misfits, true);
    go_on_from(start);
    // A far-fetched edit may only make up for something that is missing.
    const bool is_doubtful = found.empty() || doubt_of(found[0]) > static_cast<int>(Doubt::some);
    if (is_doubtful && depth == Depth::one_likely_edit) return {};
    if (is_doubtful && widen(problem, failing, problem.guards)) {
        found.clear();
        open.clear();
        seen.clear();
        go_on_from(start);
    }
    build_on_the_best();
    // Code that other levels get by with can still lack something.
    if (found.empty() && !lab_.is_spent() && widen(problem, failing, {})) {
        go_on_from(start);
        build_on_the_best();
    }
    for (EditSet& set : found) drop_needless(set, problem);
    std::ranges::stable_sort(found, {},
                             [&](const EditSet& set) { return std::pair(doubt_of(set), growth_by(set)); });
    if (EditSet plain = found.empty() ? EditSet() : with_removals(found[0], problem);
        !plain.empty() && plain != found[0])
        found.insert(found.begin(), std::move(plain));
    return found;
}

bool Search::solves(const EditSet& set, const Problem& problem) {
    const std::vector<EditSet> whole = {joined(problem.accepted, set)};
    return sum_of(lab_.misfits(problem.goal, whole)[0]) == 0 &&
           sum_of(lab_.misfits(problem.guards, whole)[0]) == 0;
}

std::set<std::size_t> Search::points_with(const EditSet& set, const Probes& probes) {
    std::set<std::size_t> points;
    for (const Trace& trace : lab_.traces(probes, set, false)) points.merge(points_in(trace));
    return points;
}

EditSet Search::with_removals(EditSet set, const Problem& problem) {
    const auto bytes_removed = [&](std::size_t edit) {
        std::size_t bytes = 0;
        for (const auto& [span, text] : edits_.all()[edit].changes) {
            if (!text.empty()) return std::size_t{0};
            bytes += span.end - span.begin;
        }
        return bytes;
    };
    for (std::size_t i = set.size(); i-- > 0;) {
        const Edit& own = edits_.all()[set[i]];
        if (bytes_removed(set[i]) > 0 && own.doubt > Doubt::least) continue;
        const EditSet others = without(set, {set[i]});
        const EditSet state = joined(problem.accepted, others);
        std::set<std::size_t> dead = points_with(state, problem.goal);
        for (const std::size_t point : points_with(joined(state, {set[i]}), problem.goal)) dead.erase(point);
        const bool is_of_a_jump = edits_.sites()[own.switches[0].site].node->is(Syntax::jump);
        const auto removes_dead_code = [&](const Change& change) {
            const auto is_within = [&](std::size_t point) { return change.span.holds(points_[point].span); };
            return std::ranges::any_of(dead, is_within) ||
                   ((own.doubt > Doubt::least || is_of_a_jump) && change.span.holds(own.changes[0].span));
        };
        std::vector<std::size_t> removals = agreeing_with(state, problem.goal[0]->invocation.size);
        std::erase_if(removals, [&](std::size_t edit) {
            return bytes_removed(edit) == 0 ||
                   std::ranges::none_of(edits_.all()[edit].changes, removes_dead_code);
        });
        std::ranges::stable_sort(removals, std::greater(), bytes_removed);
        const auto removal = std::ranges::find_if(
            removals, [&](std::size_t edit) { return solves(joined(others, {edit}), problem); });
        if (removal != removals.end()) set[i] = *removal;
    }
    return set;
}

void Search::drop_needless(EditSet& set, const Problem& problem) {
    for (const std::size_t edit : EditSet(set.begin(), set.end() - 1))
        if (EditSet rest = without(set, {edit}); solves(rest, problem)) set = std::move(rest);
}

std::vector<std::size_t> Search::reliefs(const Probes& failing, const Probes& others,
                                         const EditSet& accepted) {
    const Probes some = spread_of(failing, 10);
    const std::vector<Trace> first = lab_.traces({some.at(0)}, accepted, true);
    std::vector<std::size_t> edits =
        first[0].misfit > 0 ? reached_in(first[0], accepted, some[0]->invocation.size) : EditSet();
    std::map<std::size_t, int> gains;
    const auto narrow = [&](const Probes& probes, std::size_t least_bettered) {
        std::vector<EditSet> sets = each_added_to(accepted, edits);
        sets.push_back(accepted);
        const std::vector<Misfits> misfits = lab_.misfits(probes, sets);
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
    std::ranges::stable_sort(edits, std::greater(),
                             [&](std::size_t edit) { return 100 * gains[edit] / (2 + doubt_of({edit})); });
    // One that does far less good than the best is a guess.
    const int best = edits.empty() ? 0 : gains[edits[0]];
    std::erase_if(edits, [&](std::size_t edit) { return 2 * gains[edit] < best; });
    return edits;
}

}  // namespace mazewalk
