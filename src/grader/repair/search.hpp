#pragma once

#include <algorithm>

#include "grader/repair/locate.hpp"
#include "grader/repair/mutant_runner.hpp"
#include "grader/repair/slips/slips.hpp"

namespace mazewalk {

using Distances = std::vector<OutputDistance>;

/// What edits have to achieve, on top of those accepted.
struct Problem {
    Probes goal;
    Probes guards;  ///< They pass already, and must go on to.
    EditSet accepted;
};

/// The questions about edits that the traced build can answer.
struct Experiments {
    MutantRunner& mutants;
    Edits& edits;
    const Points& points;

    int cost_of(const EditSet& set) const;
    /// The edits that can be switched on beside these.
    std::vector<std::size_t> agreeing_with(const EditSet& state, int size) const;
    /// The agreeing edits that lie in code which this run came to.
    std::vector<std::size_t> reached_in(const Trace& trace, const EditSet& state, int size) const;
    std::set<std::size_t> points_with(const EditSet& set, const Probes& probes) const;
    bool solves(const EditSet& set, const Problem& problem) const;
};

int sum_of(const Distances& distances);
/// Undoing a slip seldom makes any test worse, so harm counts for more than good does.
int gain_of(const Distances& after, const Distances& before);

/// The points that a run came to.
std::set<std::size_t> points_in(const Trace& trace);
EditSet joined(EditSet set, const EditSet& more);
EditSet without(EditSet set, const EditSet& some);
std::vector<EditSet> each_added_to(const EditSet& state, const std::vector<std::size_t>& edits);

/// Single edits that better nearly all of `failing` and worsen hardly any probe, the best first. They are no
/// fix, but they point at a line.
std::vector<std::size_t> reliefs(const Probes& failing, const Probes& others, const EditSet& accepted,
                                 const Experiments& experiments);

enum class Depth : std::uint8_t { one_likely_edit, all };

/// Looks for few and likely edits after which a program passes probes in the traced build.
class Search {
public:
    Search(const Experiments& experiments, const Vocabulary& words)
        : experiments_(experiments), words_(words) {}

    /// Sets that, added to `accepted`, pass all of `goal` and each of `others` that passes with `accepted`.
    /// The likeliest comes first, and is empty if nothing is needed.
    std::vector<EditSet> mendings(const Probes& goal, const Probes& others, const EditSet& accepted,
                                  Depth depth);

private:
    /// Edits that bring a program nearer to its goal.
    struct Attempt {
        EditSet edits;                          ///< These come on top of the accepted ones.
        std::vector<OutputDistance> distances;  ///< There is one for each probe of the goal.
        int gain = 0;                           ///< The good that its last edit did.
        int detours = 0;                        ///< How many better edits were passed over on the way to it.

        bool is_a_solution() const { return std::ranges::max(distances) == 0; }
    };

    /// The attempt with one edit more, the most promising first.
    std::vector<Attempt> steps_from(const Attempt& attempt, const Problem& problem, Depth depth);
    /// The edits that lessen the distance on one of a few unlike probes.
    std::vector<std::size_t> promising(const Probes& failing, const EditSet& state, Depth depth);
    /// Adds the omissions of the code that the failing probes run and the innocent do not. False if that is
    /// nothing new.
    bool widen(const Problem& problem, const Probes& failing, const Probes& innocent);

    const Experiments& experiments_;
    const Vocabulary& words_;
    std::set<std::size_t> widened_;  ///< The points whose omissions have been added.
};

/// Many edits make a program pass. This puts first the one that a student would learn from.
std::vector<EditSet> plainest_first(std::vector<EditSet> solutions, Problem problem,
                                    const Probes& failing_elsewhere, const Experiments& experiments);

/// Where tests are few: drops the solutions that pile up unlikely edits, and all if the tests let too many
/// pass.
/// One change in all like places goes before the same in just one.
void keep_the_convincing(std::vector<EditSet>& solutions, const Edits& edits);

/// Verified edits, by the level that needed them first.
struct Repair {
    struct Mending {
        EditSet edits;                      ///< None if those of earlier levels are enough.
        std::vector<EditSet> alternatives;  ///< They pass in the traced build too.
    };
    std::map<std::size_t, Mending> levels;
    /// For each level, the first edits that passed in the traced build. They are no fix, but they point at a
    /// line.
    std::map<std::size_t, EditSet> hunches;

    EditSet all() const;
};

/// Mends the failing levels one after another, and has the whole verified. A level that cannot be mended is
/// left out.
Repair verified_repair(const Inquiry& inquiry, const Experiments& experiments, const Vocabulary& words);

/// One verified edit that mends every fault, from among those that each need a build of their own.
std::optional<Repair> repair_by_a_rebuild(const Inquiry& inquiry, const Edits& edits);

Changes changes_of(const Edits& edits, const EditSet& set);
/// The cases of that size, at the levels that pass the test.
Probes probes_of(const Inquiry& inquiry, int size, const std::function<bool(std::size_t level)>& test);

}  // namespace mazewalk
