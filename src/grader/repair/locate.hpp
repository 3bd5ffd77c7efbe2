#pragma once

// From a program's faults to their lines and their fixes.
//
//   clang's tree -> edits -> one traced build with each edit behind a switch -> search -> verification
//
// The traced build is quick, but it is not the program as the course builds it. So a fix is only a guess
// until the caller has verified it.

#include "grader/repair/hunks.hpp"
#include "grader/repair/mutant_runner.hpp"

namespace mazewalk {

/// One fault, by the tests that show it.
struct Symptom {
    struct Showing {
        const Probe* probe;
        std::optional<std::size_t> marks_before;  ///< As in FailedRun.
    };
    std::vector<Showing> showings;  ///< The clearest first, and all of its size. There is at least one.
    std::string actual;             ///< What the program printed for the first.
    bool is_in_words = false;       ///< The map is right, or is not there.
    std::vector<SourcePlace> undefined_at;

    const Probe& clearest() const { return *showings[0].probe; }
};

/// Why edited sources are no fix.
struct Objection {
    std::size_t level;
    std::optional<int> size;  ///< Set if the level fails at this size alone.
};
/// Is given edited sources and the levels that they are said to mend.
using Verifier =
    std::function<std::optional<Objection>(const SourceFiles&, const std::set<std::size_t>& levels)>;

struct Inquiry {
    Probes probes;  ///< Every test of every level.
    std::vector<Symptom> symptoms;
    std::string symbols;  ///< Of a map, from the path's to a free cell's.
    std::string marks;    ///< Those of them that a walk leaves.
    Verifier verify;
    int workers = 1;
};

struct Located {
    std::vector<SourcePlace> lines;  ///< At most three, the likeliest first.
    std::vector<Hunk> fix;           ///< Its share of the verified edits, if they mend its level.
    bool is_one_slip = false;
};

struct Locations {
    std::vector<Located> by_symptom;
    std::vector<Hunk> all_fixes;  ///< The last sources that were verified have just these.
    bool lacks_parser = false;
};

Locations locate(Workbench& bench, const Inquiry& inquiry);

}  // namespace mazewalk
