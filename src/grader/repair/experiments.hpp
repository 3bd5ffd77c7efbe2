#pragma once

#include "grader/repair/mutant_runner.hpp"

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
    /// Those of them in the code that this run came to.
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

}  // namespace mazewalk
