#include <algorithm>

#include "grader/repair/search.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

std::ptrdiff_t growth_by(const EditSet& set, const Edits& edits) {
    std::ptrdiff_t bytes = 0;
    for (const std::size_t edit : set)
        for (const auto& [span, text] : edits.all()[edit].changes)
            bytes += std::ssize(text) - static_cast<std::ptrdiff_t>(span.end - span.begin);
    return bytes;
}

/// An edit that only keeps a branch or a test from ever mattering gives way to one that removes it.
EditSet with_removals(EditSet set, const Problem& problem, const Experiments& experiments) {
    const auto bytes_removed = [&](std::size_t edit) {
        std::size_t bytes = 0;
        for (const auto& [span, text] : experiments.edits.all()[edit].changes) {
            if (!text.empty()) return std::size_t{0};
            bytes += span.end - span.begin;
        }
        return bytes;
    };
    for (std::size_t i = set.size(); i-- > 0;) {
        const Edit& own = experiments.edits.all()[set[i]];
        if (bytes_removed(set[i]) > 0 && own.cost > EditCost::least) continue;
        if (own.changes.size() > 1 && own.changes.front().text == own.changes.back().text) continue;
        const EditSet others = without(set, {set[i]});
        const EditSet state = joined(problem.accepted, others);
        std::set<std::size_t> dead = experiments.points_with(state, problem.goal);
        for (const std::size_t point : experiments.points_with(joined(state, {set[i]}), problem.goal))
            dead.erase(point);
        const bool is_of_a_jump = experiments.edits.sites()[own.switches[0].site].node->is(Syntax::jump);
        const auto removes_dead_code = [&](const Change& change) {
            const auto is_within = [&](std::size_t point) {
                return change.span.holds(experiments.points[point].span);
            };
            return std::ranges::any_of(dead, is_within) ||
                   ((own.cost > EditCost::least || is_of_a_jump) && change.span.holds(own.changes[0].span));
        };
        std::vector<std::size_t> removals = experiments.agreeing_with(state, problem.goal[0]->size());
        std::erase_if(removals, [&](std::size_t edit) {
            return bytes_removed(edit) == 0 ||
                   std::ranges::none_of(experiments.edits.all()[edit].changes, removes_dead_code);
        });
        std::ranges::stable_sort(removals, std::greater(), bytes_removed);
        const std::vector<Distances> at_a_glance =
            experiments.mutants.distances(spread_of(problem.goal, 16), each_added_to(state, removals));
        for (std::size_t k = 0; k < removals.size(); ++k) {
            if (sum_of(at_a_glance[k]) > 0 || !experiments.solves(joined(others, {removals[k]}), problem))
                continue;
            set[i] = removals[k];
            break;
        }
    }
    return set;
}

/// A later edit can do the work of an earlier one too.
void drop_needless(EditSet& set, const Problem& problem, const Experiments& experiments) {
    for (const std::size_t edit : EditSet(set.begin(), set.end() - 1))
        if (EditSet rest = without(set, {edit}); experiments.solves(rest, problem)) set = std::move(rest);
}

/// The probes of each level in which none fails any more.
Probes levels_mended(Probes probes, const Distances& distances) {
    std::set<std::size_t> failing;
    for (std::size_t i = 0; i < probes.size(); ++i)
        if (distances[i] > 0) failing.insert(probes[i]->level);
    std::erase_if(probes, [&](const Case* probe) { return failing.contains(probe->level); });
    return probes;
}

/// Edits that undo separate slips each do some good without the others. A far-fetched one that does none has
/// only been built round another, as a variable is that is set just so that a new test can read it.
bool is_contrived(const EditSet& set, const Problem& problem, const Experiments& experiments) {
    EditSet costly = set;
    std::erase_if(costly,
                  [&](std::size_t edit) { return experiments.edits.all()[edit].cost < EditCost::much; });
    if (costly.size() < 2) return false;
    const EditSet likely = joined(problem.accepted, without(set, costly));
    std::vector<EditSet> sets = each_added_to(likely, costly);
    sets.push_back(likely);
    const std::vector<Distances> distances = experiments.mutants.distances(problem.goal, sets);
    return std::any_of(distances.begin(), distances.end() - 1,
                       [&](const Distances& alone) { return gain_of(alone, distances.back()) <= 0; });
}

}  // namespace

void keep_the_convincing(std::vector<EditSet>& solutions, const Edits& edits) {
    constexpr std::size_t too_many_lines = 4;
    constexpr std::size_t too_many_ways = 10;
    constexpr std::size_t most_slips = 2;
    // The expected output itself vouches for a change of words.
    const auto slips_in = [&](EditSet set) {
        std::erase_if(set, [&](std::size_t index) {
            const Edit& edit = edits.all()[index];
            return edits.sites()[edit.switches[0].site].node->is(Syntax::string) ||
                   contains(edit.changes[0].text, edits.tree.dialect.line_feed);
        });
        return set;
    };
    std::set<SourcePlace> lines;
    std::set<EditSet> ways;
    for (const EditSet& set : solutions) {
        ways.insert(slips_in(set));
        for (const std::size_t edit : slips_in(set))
            if (edits.all()[edit].cost <= EditCost::little)
                lines.insert(place_of(edits.tree.files, edits.all()[edit].changes[0].span));
    }
    std::erase_if(solutions, [&](const EditSet& set) {
        const EditSet slips = slips_in(set);
        const auto costs_more_than = [&](EditCost cost) {
            return std::ranges::any_of(slips,
                                       [&](std::size_t edit) { return edits.all()[edit].cost > cost; });
        };
        return slips.size() > most_slips || (slips.size() > 1 && costs_more_than(EditCost::little)) ||
               (lines.size() >= too_many_lines && !slips.empty()) ||
               (ways.size() >= too_many_ways && costs_more_than(EditCost::surest));
    });
    if (solutions.empty()) return;
    // The tests may have missed the other places with the same slip.
    const Changes first = changes_of(edits, slips_in(solutions[0]));
    const auto wider = std::ranges::find_if(solutions, [&](const EditSet& set) {
        const Changes changes = changes_of(edits, slips_in(set));
        return !first.empty() && changes.size() > first.size() && slips_in(set).size() == 1 &&
               std::ranges::all_of(first,
                                   [&](const Change& one) { return std::ranges::count(changes, one) > 0; });
    });
    if (wider != solutions.end()) std::rotate(solutions.begin(), wider, wider + 1);
}

std::vector<EditSet> plainest_first(std::vector<EditSet> solutions, Problem problem,
                                    const Probes& failing_elsewhere, const Experiments& experiments) {
    for (EditSet& set : solutions) drop_needless(set, problem, experiments);
    std::erase_if(solutions, [&](const EditSet& set) { return is_contrived(set, problem, experiments); });
    if (solutions.empty()) return solutions;
    std::vector<EditSet> wholes;
    wholes.reserve(solutions.size());
    for (const EditSet& set : solutions) wholes.push_back(joined(problem.accepted, set));
    std::map<EditSet, Probes> side_gains;
    for (std::size_t i = 0;
         const Distances& distances : experiments.mutants.distances(failing_elsewhere, wholes))
        side_gains[solutions[i++]] = levels_mended(failing_elsewhere, distances);
    // An edit that mends other levels too has found the slip, where its rivals only hide it.
    std::ranges::stable_sort(solutions, {}, [&](const EditSet& set) {
        return std::tuple(-std::ssize(side_gains[set]), experiments.cost_of(set),
                          growth_by(set, experiments.edits));
    });
    std::ranges::copy(side_gains[solutions[0]], std::back_inserter(problem.guards));
    if (EditSet plain = with_removals(solutions[0], problem, experiments); plain != solutions[0])
        solutions.insert(solutions.begin(), std::move(plain));
    return solutions;
}

}  // namespace mazewalk
