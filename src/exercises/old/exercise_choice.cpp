#include "exercises/old/exercise_choice.hpp"

#include <algorithm>

#include "exercises/buggles/java_files.hpp"
#include "exercises/built_in.hpp"
#include "grader/intake/archives.hpp"
#include "grader/languages/c/c.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

std::vector<const Exercise*> exercises_of(const Submission& submission) {
    try {
        const Files files = with_archives_opened(submission.list_files()).files;
        if (std::ranges::any_of(files, is_c_or_cpp)) return {&default_exercise()};
        return java_exercises_among(files);
    } catch (const Unmarkable&) {
        return {};  // Its marking will say why.
    }
}

}  // namespace

const Exercise& exercise_for(const std::vector<Submission>& submissions, std::vector<std::string>& warnings) {
    std::map<const Exercise*, int> votes;
    for (const Submission& submission : submissions)
        for (const Exercise* exercise : exercises_of(submission)) ++votes[exercise];
    const Exercise& chosen =
        *std::ranges::max_element(built_ins(), {}, [&](const Exercise& one) { return votes[&one]; });
    for (const Exercise& other : built_ins()) {
        if (&other == &chosen || !other.java || votes[&other] == 0) continue;
        if (chosen.java && votes[&other] == votes[&chosen])
            throw Error(
                formatted("the classes could be for {0} or for {1}; pass --exercise {0} or --exercise {1}",
                          chosen.name, other.name));
        warnings.push_back(
            formatted("this marks the {} exercise; for the {} classes of {}, run again with --exercise {}",
                      chosen.name, other.name, counted(votes[&other], "submission"), other.name));
    }
    return chosen;
}

}  // namespace mazewalk
