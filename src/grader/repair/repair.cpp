#include <algorithm>

#include "grader/repair/search.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

class Repairer {
public:
    Repairer(const Inquiry& inquiry, const Experiments& experiments, const Vocabulary& words)
        : inquiry_(inquiry),
          edits_(experiments.edits),
          search_(experiments, words),
          mutants_(experiments.mutants) {
        for (const Fault* fault : inquiry.faults)
            add_size(fault->smallest.test->level, fault->smallest.test->size());
    }

    std::map<std::size_t, EditSet> hunches;

    Repair repair() {
        constexpr int most_verifications = 5;
        if (guess_at({Depth::one_likely_edit}).levels.size() < sizes_.size())
            if (std::optional<Repair> rebuilt = repair_by_a_rebuild(inquiry_, edits_))
                return std::move(*rebuilt);
        for (int round = 1; round <= most_verifications; ++round) {
            // Levels share code, so an edit that one leads to easily may be one of several that another
            // needs.
            Repair guess = guess_at({Depth::one_likely_edit, Depth::all, Depth::all});
            if (guess.all().empty()) break;
            std::set<std::size_t> levels;
            for (const auto& [level, mending] : guess.levels) levels.insert(level);
            const std::optional<Objection> objection =
                inquiry_.verify(changed_files(edits_.tree.files, changes_of(edits_, guess.all())), levels);
            if (!objection) return guess;
            // A level that went along with an earlier one's fault needs to be mended with it.
            if (!sizes_.contains(objection->level) && !rejected_.contains(objection->level)) {
                add_size(objection->level, sizes_.begin()->second[0]);
                continue;
            }
            // A level that is not among them has lost a test, to the edits of any of them.
            const std::size_t blamed =
                levels.contains(objection->level) ? objection->level : *levels.rbegin();
            if (objection->size && blamed == objection->level && add_size(blamed, *objection->size)) continue;
            std::set<EditSet>& rejected = rejected_[blamed];
            rejected.insert(guess.levels[blamed].edits);
            if (rejected.size() > 2 || round >= most_verifications - 1) sizes_.erase(blamed);
        }
        return {};
    }

private:
    bool add_size(std::size_t level, int size) {
        std::vector<int>& sizes = sizes_[level];
        if (std::ranges::count(sizes, size) > 0) return false;
        sizes.push_back(size);
        return true;
    }

    Repair guess_at(std::initializer_list<Depth> depths) {
        Repair guess;
        for (const Depth depth : depths)
            for (const auto& [level, sizes] : sizes_)
                if (!guess.levels.contains(level)) extend(guess, level, sizes, depth);
        return guess;
    }

    void extend(Repair& guess, std::size_t level, const std::vector<int>& sizes, Depth depth) {
        const EditSet accepted = guess.all();
        std::vector<EditSet> options = mendings(level, sizes[0], accepted, depth);
        for (const int size : std::span(sizes).subspan(1)) options = also_at(size, level, accepted, options);
        if (!options.empty()) hunches.emplace(level, options[0]);
        if (inquiry_.examiner.plan.cases[level].size() < few_tests) keep_the_convincing(options, edits_);
        std::erase_if(options, [&](const EditSet& set) {
            return rejected_[level].contains(set) || !can_be_explained(set, level);
        });
        // Where nothing was changed, the fault merely does not show in the traced build.
        if (options.empty() || (accepted.empty() && options[0].empty())) return;
        guess.levels[level] = {options[0], {options.begin() + 1, options.end()}};
    }

    /// A far-fetched edit has to mend a fault that is shown. A wrong layout is mended in what is printed.
    bool can_be_explained(const EditSet& set, std::size_t level) const {
        const auto is_at_it = [&](const Fault* fault) { return fault->smallest.test->level == level; };
        const auto is_in_the_work = [&](const Fault* fault) {
            return is_at_it(fault) && !fault->mistake.layout_only;
        };
        // An edit that is enough by itself is no stray one.
        return std::ranges::any_of(inquiry_.faults, is_in_the_work) ||
               (set.size() == 1 && std::ranges::any_of(inquiry_.faults, is_at_it)) ||
               std::ranges::all_of(set, [&](std::size_t index) {
                   const Edit& edit = edits_.all()[index];
                   const auto prints = [](const Change& change) {
                       return contains(change.text, "print") || contains(change.text, '"');
                   };
                   return edit.cost < EditCost::much || (std::ranges::any_of(inquiry_.faults, is_at_it) &&
                                                         std::ranges::any_of(edit.changes, prints));
               });
    }

    /// The options that pass at that size too, or else the first with what more it needs there.
    std::vector<EditSet> also_at(int size, std::size_t level, const EditSet& accepted,
                                 std::vector<EditSet> options) {
        const Probes goal = probes_of(inquiry_, size, [=](std::size_t one) { return one == level; });
        if (options.empty() || !mutants_.prepare(goal)) return {};
        const EditSet first = options[0];
        std::erase_if(options, [&](const EditSet& set) {
            return std::ranges::max(mutants_.distances(goal, {joined(accepted, set)})[0]) > 0;
        });
        if (!options.empty()) return options;
        for (const EditSet& more : mendings(level, size, joined(accepted, first), Depth::all))
            options.push_back(joined(first, more));
        return options;
    }

    const std::vector<EditSet>& mendings(std::size_t level, int size, const EditSet& accepted, Depth depth) {
        constexpr std::size_t most_guards = 120;
        const auto [entry, is_new] = known_.try_emplace({level, size, accepted, depth});
        if (is_new)
            entry->second = search_.mendings(
                probes_of(inquiry_, size, [=](std::size_t one) { return one == level; }),
                spread_of(probes_of(inquiry_, size, [=](std::size_t one) { return one != level; }),
                          most_guards),
                accepted, depth);
        return entry->second;
    }

    const Inquiry& inquiry_;
    const Edits& edits_;
    Search search_;
    MutantRunner& mutants_;
    std::map<std::size_t, std::vector<int>> sizes_;  ///< The sizes at which each level is known to fail.
    std::map<std::size_t, std::set<EditSet>> rejected_;
    std::map<std::tuple<std::size_t, int, EditSet, Depth>, std::vector<EditSet>> known_;
};

}  // namespace

EditSet Repair::all() const {
    EditSet set;
    for (const auto& [level, mending] : levels) set = joined(std::move(set), mending.edits);
    return set;
}

Repair verified_repair(const Inquiry& inquiry, const Experiments& experiments, const Vocabulary& words) {
    Repairer repairer(inquiry, experiments, words);
    Repair repair = repairer.repair();
    repair.hunches = std::move(repairer.hunches);
    return repair;
}

Changes changes_of(const Edits& edits, const EditSet& set) {
    Changes changes;
    for (const std::size_t edit : set)
        std::ranges::copy(edits.all()[edit].changes, std::back_inserter(changes));
    return changes;
}

Probes probes_of(const Inquiry& inquiry, int size, const std::function<bool(std::size_t level)>& test) {
    const auto is_wanted = [&](const Case& probe) {
        return probe.is_traced && probe.size() == size && test(probe.level);
    };
    Probes probes;
    for (const Cases& level : inquiry.examiner.plan.cases)
        for (const CasePtr& probe : level)
            if (is_wanted(*probe)) probes.push_back(probe.get());
    if (!probes.empty()) return probes;
    // Where every test is large, shrinking may have found small ones.
    for (const Fault* fault : inquiry.faults)
        if (is_wanted(*fault->smallest.test)) probes.push_back(fault->smallest.test.get());
    return probes;
}

}  // namespace mazewalk
