#pragma once

#include "grader/repair/mutant_runner.hpp"

namespace mazewalk {

/// A run that shows a fault.
struct FailedRun {
    Trace trace;
    std::string_view expected;
    /// The marks that the program left before the fault, if that is a wrong step.
    std::optional<std::size_t> marks_before;
};

/// What runs of the student's own program say about where one fault is.
struct Evidence {
    const Points& points;
    std::vector<FailedRun> failing;  ///< The clearest first. There is at least one.
    std::vector<Trace> passing;      ///< Runs of the same level that lack this fault.
    std::set<std::size_t> innocent;  ///< The points of the levels that pass.
    const Alphabet& alphabet;
    /// There are few tests and no marks to follow, so what is printed has to lead the way.
    bool has_little_else = false;
};

// Each gives statements and conditions, the likeliest first, or none.

/// The loop that never ends, or the call that never returns.
std::vector<const Node*> where_it_hangs(const Evidence& evidence);
/// The last statement of a run that crashes.
std::vector<const Node*> where_it_crashes(const Evidence& evidence);
/// What the failing runs all do, and passing ones hardly ever.
std::vector<const Node*> what_only_failures_do(const Evidence& evidence);
/// What happens between the last right mark and the next, the rarest first: never what every step does.
std::vector<const Node*> what_takes_the_wrong_step(const Evidence& evidence);
/// What puts the first wrong symbol into its array, or should have put the right one there.
std::vector<const Node*> what_stores_the_symbol(const Evidence& evidence);
/// The statement that prints the first wrong character, and the branch and the result that led there.
std::vector<const Node*> what_prints_it(const Evidence& evidence);

}  // namespace mazewalk
