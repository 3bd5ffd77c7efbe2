#pragma once

#include "grader/model/source_files.hpp"

namespace mazewalk {

/// Whole lines that go, and those that come in their place.
struct Hunk {
    SourcePlace place;  ///< The first line that goes, or the one before which the new ones come.
    std::vector<std::string> removed, added;

    bool operator==(const Hunk&) const = default;
};

/// The hunks come in the order of the source.
std::vector<Hunk> hunks_of(const SourceFiles& files, Changes changes);

/// A unified diff for the files as they were handed in, with their own line ends.
std::string unified_diff(const SourceFiles& files, const std::vector<Hunk>& hunks);

}  // namespace mazewalk
