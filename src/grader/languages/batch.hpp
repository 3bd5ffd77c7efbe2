#pragma once

#include <string_view>

#include "grader/sandbox/run.hpp"

// Our side of assets/batch.h, by which one start of a C or C++ program runs it on many inputs.

namespace mazewalk {

constexpr std::string_view batch_separator = "=mazewalk:end-of-run=";
/// In the environment of a plain build. A sanitizer's build always takes a batch.
constexpr std::string_view batch_switch = "MAZEWALK_BATCH=1";

std::string batch_input(const std::vector<std::string>& inputs);

/// Those of the first runs, up to the first that did not exit. None if the batch left a process behind.
std::vector<sandbox::RunResult> results_in(const sandbox::RunResult& batch);

}  // namespace mazewalk
