#pragma once

#include "locate/lab.hpp"

namespace mazewalk {

using Misfits = std::vector<Misfit>;

/// What edits have to achieve, on top of those accepted.
struct Problem {
    Probes goal;
    Probes guards;  ///< They pass already, and must go on to.
    EditSet accepted;
};

/// The questions about edits that the lab can answer.
struct Experiments {
    Lab& lab;
    Edits& edits;
    const Points& points;

    int doubt_of(const EditSet& set) const;
    /// The edits that can be switched on beside these.
    std::vector<std::size_t> agreeing_with(const EditSet& state, int size) const;
    /// Those of them in the code that this run came to.
    std::vector<std::size_t> reached_in(const Trace& trace, const EditSet& state, int size) const;
    std::set<std::size_t> points_with(const EditSet& set, const Probes& probes) const;
    bool solves(const EditSet& set, const Problem& problem) const;
};

int sum_of(const Misfits& misfits);
/// Undoing a slip seldom makes any test worse, so harm counts for more than good does.
int gain_of(const Misfits& after, const Misfits& before);

/// The points that a run came to.
std::set<std::size_t> points_in(const Trace& trace);
EditSet joined(EditSet set, const EditSet& more);
EditSet without(EditSet set, const EditSet& some);
std::vector<EditSet> each_added_to(const EditSet& state, const std::vector<std::size_t>& edits);

}  // namespace mazewalk
