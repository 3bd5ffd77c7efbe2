#pragma once

#include "exercises/exercise.hpp"
#include "grader/languages/program_files.hpp"
#include "grader/languages/toolchain.hpp"

// Finding a student's Buggle classes. These throw Unmarkable.

namespace mazewalk {

struct BuggleFiles {
    ProgramFiles program;  ///< It has only the files that the first one needs.
    // The classes to start from; one of them may be empty.
    std::string world;
    std::string buggle;
};

/// Nothing if there is no class for that exercise.
std::optional<BuggleFiles> buggle_files_among(const Files& files, const JavaClasses& wanted);

/// Null if there is no Buggle class at all.
std::unique_ptr<Toolchain> take_buggle_class(const Files& files, const Exercise& exercise);

/// The built-in exercises for which there is one.
std::vector<const Exercise*> java_exercises_among(const Files& files);

}  // namespace mazewalk
