#pragma once

#include "grader/model/tracing.hpp"

namespace mazewalk {

/// The source of a traced build in C, C++ or Java. With no edit switched on it does what the student's does.
SourceFiles instrumented(const Tracing& tracing);

/// The choices on the lines of that source of which a compiler complains, each as in "a1.c:7:".
std::set<Switch> blamed_by(std::string_view complaints, const SourceFiles& instrumented);

}  // namespace mazewalk
