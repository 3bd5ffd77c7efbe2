#pragma once

#include "locate/locate.hpp"
#include "locate/search.hpp"

namespace mazewalk {

/// Verified edits, by the level that needed them first.
struct Repair {
    struct Mending {
        EditSet edits;                      ///< None if those of earlier levels are enough.
        std::vector<EditSet> alternatives;  ///< They pass in the lab too.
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
