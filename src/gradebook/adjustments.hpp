#pragma once

#include <span>

#include "grade/result.hpp"
#include "submission/submission.hpp"

// The file in which a teacher keeps marks given by hand: `student,item,marks,reason`.

namespace mazewalk {

/// A list for each submission. Throws InputError.
std::vector<std::vector<Adjustment>> read_adjustments(std::string_view bytes, const Exercise& exercise,
                                                      std::span<const Submission> submissions,
                                                      Warnings& warnings);

void adjust(Result& result, const std::vector<Adjustment>& adjustments);

}  // namespace mazewalk
