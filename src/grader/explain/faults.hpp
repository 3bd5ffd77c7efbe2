#pragma once

#include "grader/mark/run.hpp"
#include "grader/model/result.hpp"
#include "grader/repair/hunks.hpp"

namespace mazewalk {

/// A fault, with what is needed to look for it in the source.
struct FoundFault {
    Fault fault;
    /// The tests that show it, the one in the feedback first, each with its departure's `marks_before`.
    std::vector<std::pair<TestCase, std::optional<std::size_t>>> tests;
    bool is_in_words = false;  ///< The map is right, or is not there.
    bool is_breakdown = false;
    /// The level shows nothing that a trace could follow, and the code that ran may all have been handed out.
    bool shows_no_work = false;
    std::optional<UndefinedBehaviour> undefined;
    std::vector<Hunk> cause;  ///< The one edit that mends it, if there is one.
};

/// Each distinct fault of a level's trials once, named where possible and shrunk by further runs.
std::vector<FoundFault> find_faults(const LevelContext& context, const std::vector<Trial>& trials);

/// The one fault of a program that reads the file which it opens there, and never its standard input.
FoundFault file_fault(const LevelContext& context, const std::vector<Trial>& trials,
                      const QuotedLine& opening);

}  // namespace mazewalk
