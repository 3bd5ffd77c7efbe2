#pragma once

#include <algorithm>

#include "grader/repair/experiments.hpp"
#include "grader/repair/locate.hpp"
#include "grader/repair/slips/slips.hpp"

namespace mazewalk {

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
        EditSet edits;                          ///< Beyond those accepted.
        std::vector<OutputDistance> distances;  ///< On each probe of the goal.
        int gain = 0;                           ///< By its last edit.
        int detours = 0;                        ///< How many better edits were passed over on the way to it.

        bool is_a_solution() const { return std::ranges::max(distances) == 0; }
    };

    /// The attempt with one edit more, the most promising first.
    std::vector<Attempt> steps_from(const Attempt& attempt, const Problem& problem);
    /// The edits that lessen the distance on one of a few unlike probes.
    std::vector<std::size_t> promising(const Probes& failing, const EditSet& state);
    /// Adds the omissions of the code that the failing probes run and the innocent do not. False if that is
    /// nothing new.
    bool widen(const Problem& problem, const Probes& failing, const Probes& innocent);

    const Experiments& experiments_;
    const Vocabulary& words_;
    std::set<std::size_t> widened_;  ///< Points.
};

/// Many edits make a program pass. This puts first the one that a student would learn from.
std::vector<EditSet> plainest_first(std::vector<EditSet> solutions, Problem problem,
                                    const Probes& failing_elsewhere, const Experiments& experiments);

/// Verified edits, by the level that needed them first.
struct Repair {
    struct Mending {
        EditSet edits;                      ///< None if those of earlier levels are enough.
        std::vector<EditSet> alternatives;  ///< They pass in the traced build too.
    };
    std::map<std::size_t, Mending> levels;

    EditSet all() const;
};

/// Mends the failing levels one after another, and has the whole verified. A level that cannot be mended is
/// left out.
Repair verified_repair(const Inquiry& inquiry, const Experiments& experiments, const Vocabulary& words);

Changes changes_of(const Edits& edits, const EditSet& set);
/// Those of that size which pass the test.
Probes probes_of(const Inquiry& inquiry, int size, const std::function<bool(std::size_t level)>& test);

}  // namespace mazewalk
