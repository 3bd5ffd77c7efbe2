#pragma once

#include "grader/mark/mark.hpp"

namespace mazewalk {

// From failed cases to faults: group -> shrink. Nothing here changes a mark.

/// Each distinct fault of the trials once, the commonest first. Its smallest case is the clearest of them.
std::vector<Fault> group(const Examiner& examiner, const Trials& trials, const Namer& name);
/// The fault on the smallest case that further runs find, with no other mistake that was not there before.
Fault shrunk(Fault fault, Examiner& examiner, const Namer& name, Tester& tester);

struct ExplainedLevel {
    Inspection inspection;
    std::vector<Fault> faults;
    std::vector<Advice> advice;  ///< One for each fault.
};

struct Explanation {
    std::vector<ExplainedLevel> levels;
    std::optional<std::string> ignored_flag;  ///< Set if the program prints the same at every level.
    bool is_complete = false;  ///< One cause explains all, and a search of the source would only mislead.
};

Explanation explain(Examiner& examiner, const MarkedLevels& marked);

/// The level's advice as it is shown: faults with one cause are one, and those that cost marks come first.
std::vector<Advice> merged_advice(ExplainedLevel level);

// Checked builds, and what a person should look at because the marks cannot say it.

/// Makes a level's most telling runs again in checked builds.
Inspection inspect_level(const Plan& plan, Program& program, int worker, const Trials& trials);
/// "Your program reads outside an array, at a1.c:44.", without the place if the exercise gives no such hints.
std::string sentence_about(const UndefinedBehaviour& undefined, Hints hints);

Remarks remarks_on(const Plan& plan, Program& program, const MarkedLevels& marked,
                   const Explanation& explanation);

}  // namespace mazewalk
