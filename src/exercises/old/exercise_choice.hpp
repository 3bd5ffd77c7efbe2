#pragma once

#include "exercises/exercise.hpp"
#include "grader/intake/submission.hpp"

namespace mazewalk {

/// The exercise that most of the submissions are for: Java classes name theirs, and C is for the default one.
/// Throws Error if as many are for one buggle as for another.
const Exercise& exercise_for(const std::vector<Submission>& submissions, std::vector<std::string>& warnings);

}  // namespace mazewalk
