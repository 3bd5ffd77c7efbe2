#include "grader/repair/locate.hpp"

#include <algorithm>

#include "grader/mark/mark.hpp"
#include "grader/repair/search.hpp"
#include "grader/repair/slips/slips.hpp"
#include "grader/repair/suspects.hpp"

namespace mazewalk {
namespace {

/// The lines given for one fault. A line next to one that is there would say nothing new.
class LineList {
public:
    explicit LineList(const SourceFiles& files) : files_(files) {}

    void add(const std::vector<SourcePlace>& places, std::size_t most = most_lines) {
        for (SourcePlace place : places) {
            place.line = std::min(place.line,
                                  place_of(files_, {place.file, files_[place.file].content.size() - 1}).line);
            const auto is_near = [&](SourcePlace one) {
                return one.file == place.file && std::abs(one.line - place.line) <= 1;
            };
            if (most == 0 || lines.size() == most_lines || std::ranges::any_of(lines, is_near)) continue;
            lines.push_back(place);
            --most;
        }
    }
    void add(const std::vector<const Node*>& nodes, std::size_t most = most_lines) {
        std::vector<SourcePlace> places(nodes.size());
        std::ranges::transform(nodes, places.begin(),
                               [&](const Node* node) { return place_of(files_, node->span); });
        add(places, most);
    }

    std::vector<SourcePlace> lines;

private:
    const SourceFiles& files_;
};

std::size_t level_of(const Fault& fault) {
    return fault.smallest.test->level;
}

bool is_in_printing(const Fault& fault) {
    return fault.smallest.has_ended() &&
           (fault.smallest.judgement.is_wrong_in_printing || fault.mistake.layout_only);
}

/// The smallest case, and then the others of its size.
std::vector<Fault::Showing> showings_of(const Fault& fault) {
    std::vector<Fault::Showing> showings = {{fault.smallest.test, fault.mistake.departure.marks_before}};
    std::ranges::copy_if(fault.showings, std::back_inserter(showings), [&](const Fault::Showing& showing) {
        return showing.test->is_traced && showing.test->size() == fault.smallest.test->size();
    });
    return showings;
}

Probes cases_in(const std::vector<Fault::Showing>& showings) {
    Probes probes(showings.size());
    std::ranges::transform(showings, probes.begin(),
                           [](const Fault::Showing& showing) { return showing.test.get(); });
    return probes;
}

/// The lines that a checked build or an exception names.
std::vector<SourcePlace> reported_by(const Fault& fault) {
    if (fault.undefined) return fault.undefined->lines;
    std::vector<SourcePlace> places;
    if (const std::optional<sandbox::Thrown>& thrown = fault.smallest.run.thrown)
        for (const auto& [file, line] : thrown->calls)
            if (places.size() < 2) places.push_back({file, line});
    return places;
}

/// A few runs that go through all the code between them.
std::vector<Invocation> samples_for(const Inquiry& inquiry) {
    constexpr std::size_t for_a_level = 12;
    std::vector<Invocation> samples;
    for (std::size_t level = 0; level < inquiry.examiner.plan.cases.size(); ++level)
        for (const Case* probe : spread_of(probes_of(inquiry, inquiry.faults[0]->smallest.test->size(),
                                                     [=](std::size_t one) { return one == level; }),
                                           for_a_level))
            samples.push_back(probe->invocation);
    return samples;
}

class Locator {
public:
    Locator(Workbench& bench, const SyntaxTree& tree, const Inquiry& inquiry)
        : inquiry_(inquiry),
          files_(tree.files),
          words_(tree, inquiry.examiner.plan.alphabet.symbols),
          points_(tree),
          edits_(tree, bench.size_changes(0)),
          mutants_(inquiry.examiner, edits_, points_),
          experiments_{mutants_, edits_, points_} {
        undo_slips(edits_, words_, misprints());
        repair_ = verified_repair(inquiry, experiments_, words_);
    }

    Locations locations() {
        const std::vector<EditSet> shares = shares_of_the_repair();
        Locations found{.all_fixes = hunks_for(repair_.all())};
        for (std::size_t i = 0; i < shares.size(); ++i) {
            LineList list(files_);
            if (shares[i].empty())
                add_suspects(*inquiry_.faults[i], list);
            else
                add_mended(*inquiry_.faults[i], shares[i], list);
            found.by_fault.push_back({std::move(list.lines), hunks_for(shares[i]), shares[i].size() == 1});
        }
        return found;
    }

private:
    /// Where tests are few, each may be the only one to print some words.
    std::set<Misprint> misprints() const {
        std::set<Misprint> found;
        Examiner& examiner = inquiry_.examiner;
        for (const Fault* fault : inquiry_.faults) {
            found.merge(misprints_in(fault->smallest.test->expected, plain_advice(*fault).actual));
            if (!fault->smallest.has_ended() || examiner.plan.cases[level_of(*fault)].size() >= few_tests)
                continue;
            Tester tester(examiner.runner(examiner.program, 0), examiner.as_judge());
            for (const Fault::Showing& showing : fault->showings)
                found.merge(misprints_in(showing.test->expected,
                                         tester.first_of({&showing.test, 1}, true).run.output));
        }
        return found;
    }

    std::vector<Hunk> hunks_for(const EditSet& set) const {
        return hunks_of(files_, changes_of(edits_, set));
    }

    std::vector<SourcePlace> places_of(const EditSet& set) const {
        std::vector<SourcePlace> places;
        for (const std::size_t edit : set)
            for (const Hunk& hunk : hunks_for({edit})) places.push_back(hunk.place);
        return places;
    }

    /// The edits without which the most of the fault's tests fail again, the one that matters least first.
    EditSet needed_by(const Fault& fault) {
        const EditSet edits = repair_.all();
        std::vector<EditSet> sets;
        for (const std::size_t edit : edits) sets.push_back(without(edits, {edit}));
        const std::vector<Distances> distances =
            mutants_.distances(spread_of(cases_in(showings_of(fault)), 40), sets);
        std::multimap<std::pair<std::ptrdiff_t, int>, std::size_t> by_harm;
        for (std::size_t i = 0; i < edits.size(); ++i)
            by_harm.emplace(std::pair(std::ssize(distances[i]) - std::ranges::count(distances[i], 0),
                                      sum_of(distances[i])),
                            edits[i]);
        EditSet needed;
        for (const auto& [harm, edit] : by_harm)
            if (harm.first == by_harm.rbegin()->first.first) needed.push_back(edit);
        return needed;
    }

    /// Each fault of a mended level gets an edit, and each edit goes to at least one fault.
    std::vector<EditSet> shares_of_the_repair() {
        const std::vector<const Fault*>& faults = inquiry_.faults;
        std::vector<EditSet> shares(faults.size());
        for (std::size_t i = 0; i < shares.size(); ++i)
            if (repair_.levels.contains(level_of(*faults[i])) && faults[i]->smallest.test->is_traced)
                shares[i] = needed_by(*faults[i]);
        // Every case may show a second fault too, whose edit is shown with that one.
        for (EditSet& share : shares)
            for (const std::size_t edit : EditSet(share))
                if (share.size() > 1 && std::ranges::count(shares, EditSet{edit}) > 0)
                    std::erase(share, edit);
        // A level without a fault of its own was mended for the sake of an earlier one.
        for (const auto& [level, mending] : repair_.levels) {
            EditSet unshared = mending.edits;
            EditSet* latest = nullptr;
            for (std::size_t i = 0; i < shares.size() && level_of(*faults[i]) <= level; ++i) {
                unshared = without(unshared, shares[i]);
                if (!shares[i].empty()) latest = &shares[i];
            }
            if (latest != nullptr) *latest = joined(*latest, unshared);
        }
        return shares;
    }

    void add_mended(const Fault& fault, const EditSet& share, LineList& list) const {
        list.add(places_of(share));
        for (const auto& [level, mending] : repair_.levels) {
            if (std::ranges::find_first_of(share, mending.edits) == share.end()) continue;
            // Another edit that is about as likely may be where the slip was made.
            for (const EditSet& other : mending.alternatives) {
                if (experiments_.cost_of(other) >
                    experiments_.cost_of(mending.edits) + static_cast<int>(EditCost::least))
                    break;
                const EditSet replaced = without(mending.edits, other);
                if (without(replaced, share).empty()) list.add(places_of(without(other, mending.edits)));
            }
        }
        list.add(reported_by(fault), 1);
    }

    std::optional<Evidence> evidence_for(const Fault& fault, Probes& failing, Probes& others) {
        const Case& clearest = *fault.smallest.test;
        const int size = clearest.size();
        const Probes level =
            probes_of(inquiry_, size, [&](std::size_t one) { return one == clearest.level; });
        if (!clearest.is_traced || !mutants_.prepare(level)) return std::nullopt;
        const EditSet accepted = repair_.all();
        Evidence evidence{.points = points_, .alphabet = inquiry_.examiner.plan.alphabet};
        evidence.has_little_else = evidence.alphabet.marks.empty() && level.size() < few_tests;

        constexpr std::size_t most_failing = 24;
        const std::vector<Fault::Showing> showings = showings_of(fault);
        Probes shown = cases_in(showings);
        others = level;
        std::erase_if(others, [&](const Case* probe) { return std::ranges::count(shown, probe) > 0; });
        shown.resize(std::min(shown.size(), most_failing));
        for (std::size_t i = 0; Trace & trace : mutants_.traces(shown, accepted)) {
            if (trace.distance > 0) failing.push_back(shown[i]);
            if (trace.distance > 0)
                evidence.failing.push_back({std::move(trace), shown[i]->expected, showings[i].marks_before});
            ++i;
        }
        others = spread_of(others, 100);
        evidence.passing = mutants_.traces(others, accepted);
        const bool has_right_runs = std::ranges::count(evidence.passing, 0, &Trace::distance) > 0;
        std::erase_if(evidence.passing, [&](const Trace& trace) {
            return has_right_runs ? trace.distance > 0 : trace.ending != Ending::exited;
        });

        // The first level reads and draws for all the others, and answers for that itself, unless it
        // misprints too.
        const auto is_innocent = [&](std::size_t other) {
            const auto is_at_it = [&](const Fault* one) {
                return level_of(*one) == other &&
                       (other > 0 || (is_in_printing(*one) && is_in_printing(fault)));
            };
            return other != clearest.level &&
                   (repair_.levels.contains(other) || std::ranges::none_of(inquiry_.faults, is_at_it));
        };
        for (const Trace& trace : mutants_.traces(
                 clearest.level == 0 ? Probes() : spread_of(probes_of(inquiry_, size, is_innocent), 60),
                 accepted))
            evidence.innocent.merge(points_in(trace));
        return evidence.failing.empty() ? std::nullopt : std::optional(std::move(evidence));
    }

    void add_suspects(const Fault& fault, LineList& list) {
        list.add(reported_by(fault));
        Probes failing;
        Probes others;
        const std::optional<Evidence> evidence = evidence_for(fault, failing, others);
        if (!evidence) return;
        list.add(where_it_crashes(*evidence));
        list.add(where_it_hangs(*evidence));
        if (const auto hunch = repair_.hunches.find(level_of(fault)); hunch != repair_.hunches.end())
            list.add(places_of(hunch->second), 1);
        const std::vector<SourcePlace> relieved =
            places_of(reliefs(failing, others, repair_.all(), experiments_));
        const std::vector<const Node*> only_failures = what_only_failures_do(*evidence);
        const std::vector<const Node*> traced =
            is_in_printing(fault) || evidence->has_little_else ? what_prints_it(*evidence)
            : fault.mistake.departure.marks_before             ? what_takes_the_wrong_step(*evidence)
                                                               : what_stores_the_symbol(*evidence);
        // The best of each kind of evidence comes before the second best of any.
        for (std::size_t round = 0; round < most_lines; ++round) {
            list.add(relieved, 1);
            list.add(only_failures, 1);
            list.add(traced, 1);
        }
    }

    const Inquiry& inquiry_;
    const SourceFiles& files_;
    Vocabulary words_;
    Points points_;
    Edits edits_;
    MutantRunner mutants_;
    Experiments experiments_;
    Repair repair_;
};

}  // namespace

Locations locate(const Inquiry& inquiry) {
    Workbench& bench = *inquiry.examiner.program.workbench();
    SyntaxTree tree(inquiry.examiner.program.sources(), bench.dialect());
    const Parsing parsing =
        inquiry.examiner.plan.is_traced ? bench.parse(tree, samples_for(inquiry)) : Parsing::failed;
    if (parsing == Parsing::done) return Locator(bench, tree, inquiry).locations();
    Locations found{.lacks_parser = parsing == Parsing::lacks_parser};
    for (const Fault* fault : inquiry.faults) found.by_fault.push_back({reported_by(*fault)});
    return found;
}

}  // namespace mazewalk
