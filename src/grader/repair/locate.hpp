#pragma once

// From a program's faults to their lines and their fixes.
//
//   syntax tree -> edits -> one traced build with each edit behind a switch -> search -> verification
//
// The traced build is quick, but it is not the program as the course builds it. So a fix is only a guess
// until the caller has verified it.

#include "grader/repair/hunks.hpp"
#include "grader/repair/mutant_runner.hpp"

namespace mazewalk {

/// Why edited sources are no fix.
struct Objection {
    std::size_t level;
    std::optional<int> size;  ///< Set if the level fails at this size alone.
};
/// Is given edited sources and the levels that they are said to mend.
using Verifier =
    std::function<std::optional<Objection>(const SourceFiles&, const std::set<std::size_t>& levels)>;

/// The faults to look for, and the means to test an edit.
struct Inquiry {
    Examiner& examiner;
    std::vector<const Fault*> faults;
    Verifier verify;
};

constexpr std::size_t most_lines = 3;

struct Located {
    std::vector<SourcePlace> lines;  ///< The likeliest first.
    std::vector<Hunk> fix;           ///< Its share of the verified edits, if they mend its level.
    bool is_one_slip = false;
};

struct Locations {
    std::vector<Located> by_fault;
    std::vector<Hunk> all_fixes;  ///< The last sources that were verified have just these.
    bool lacks_parser = false;
};

Locations locate(const Inquiry& inquiry);

}  // namespace mazewalk
