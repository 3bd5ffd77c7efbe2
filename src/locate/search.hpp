#pragma once

#include <algorithm>

#include "locate/lab.hpp"
#include "locate/undoing.hpp"

namespace mazewalk {

enum class Depth : std::uint8_t { one_likely_edit, all };

/// Looks for few and likely edits after which a program passes probes in the lab.
class Search {
public:
    Search(Lab& lab, Edits& edits, const Vocabulary& words, const Points& points)
        : lab_(lab), edits_(edits), words_(words), points_(points) {}

    /// Sets that, added to `accepted`, pass all of `goal` and each of `others` that passes with `accepted`.
    /// The likeliest comes first, and is empty if nothing is needed.
    std::vector<EditSet> mendings(const Probes& goal, const Probes& others, const EditSet& accepted,
                                  Depth depth);

    /// Single edits that better nearly all of `failing` and worsen hardly any probe, the best first.
    std::vector<std::size_t> reliefs(const Probes& failing, const Probes& others, const EditSet& accepted);

    int doubt_of(const EditSet& set) const;

private:
    /// Edits that bring a program nearer to its goal.
    struct Attempt {
        EditSet edits;                ///< Beyond those accepted.
        std::vector<Misfit> misfits;  ///< On each probe of the goal.
        int gain = 0;                 ///< By its last edit.
        int detours = 0;              ///< How many better edits were passed over on the way to it.

        bool is_a_solution() const { return std::ranges::max(misfits) == 0; }
    };
    struct Problem {
        Probes goal, guards;
        EditSet accepted;
    };

    /// The attempt with one edit more, the most promising first.
    std::vector<Attempt> steps_from(const Attempt& attempt, const Problem& problem);
    /// The edits that lessen the misfit on one of a few unlike probes.
    std::vector<std::size_t> promising(const Probes& failing, const EditSet& state);
    std::vector<std::size_t> reached_in(const Trace& trace, const EditSet& state, int size) const;
    std::vector<std::size_t> agreeing_with(const EditSet& state, int size) const;
    std::set<std::size_t> points_with(const EditSet& set, const Probes& probes);
    std::ptrdiff_t growth_by(const EditSet& set) const;
    bool solves(const EditSet& set, const Problem& problem);
    /// An edit that only keeps a branch or a test from ever mattering gives way to one that removes it.
    EditSet with_removals(EditSet set, const Problem& problem);
    /// A later edit can do the work of an earlier one too.
    void drop_needless(EditSet& set, const Problem& problem);
    /// Adds the omissions of the code that the failing probes run and the innocent do not. False if that is
    /// nothing new.
    bool widen(const Problem& problem, const Probes& failing, const Probes& innocent);

    Lab& lab_;
    Edits& edits_;
    const Vocabulary& words_;
    const Points& points_;
    std::set<std::size_t> widened_;  ///< Points.
};

/// The points that a run came to.
std::set<std::size_t> points_in(const Trace& trace);
EditSet joined(EditSet set, const EditSet& more);
EditSet without(EditSet set, const EditSet& some);

}  // namespace mazewalk
