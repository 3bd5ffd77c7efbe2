#pragma once

#include "grade/result.hpp"

namespace mazewalk {

/// One student's row of marks, which opens into the feedback.
std::string student_row(const Result& result, std::int64_t number, bool open);

/// The expected map beside the actual one; empty if they are the same or cannot both be drawn.
std::string map_figures(const Fault& fault);

}  // namespace mazewalk
