#pragma once

#include "grader/model/examiner.hpp"

namespace mazewalk {

// The one pipeline for every exercise and language. The marks are final at the bar.
//
//   plan -> build -> run -> judge -> score | group -> shrink -> locate -> verify -> report

/// Keeps a marking whose marks are final, in case the work on its feedback fails. `lacking` says what the
/// feedback does not have yet, as in "lines or fixes".
using Checkpoint = std::function<void(Marking marking, std::string_view lacking)>;

/// Goes through the stages from run to verify. The program has been built.
Marking mark_and_explain(Examiner& examiner, const Checkpoint& checkpoint);

}  // namespace mazewalk
