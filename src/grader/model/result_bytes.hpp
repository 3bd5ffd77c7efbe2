#pragma once

#include "grader/model/result.hpp"

// A Result as bytes, through cereal. Only the build that wrote them can read them.

namespace mazewalk {

std::string bytes_of(const Result& result);
Result result_from(const std::string& bytes);

}  // namespace mazewalk
