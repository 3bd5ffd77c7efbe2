#pragma once

#include "grader/model/fault.hpp"
#include "grader/sandbox/run.hpp"

namespace mazewalk {

/// What to tell a student whose run did not end by itself.
Mistake mistake_for(const sandbox::RunResult& result, const sandbox::Limits& limits);

constexpr bool is_hang(sandbox::Verdict verdict) {
    return verdict == sandbox::Verdict::cpu_time || verdict == sandbox::Verdict::idle_time;
}

}  // namespace mazewalk
