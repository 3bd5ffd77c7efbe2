#pragma once

#include "grader/languages/toolchain.hpp"

namespace mazewalk {

/// What an interpreter does by itself in the sandbox, so that none of that is charged to a student.
class Runtime {
public:
    using Run = std::function<sandbox::RunResult(const Build& probe, std::int64_t time_ms)>;

    Runtime() = default;
    /// The probes start it on something other than the student's program, each in another way.
    Runtime(const std::vector<Build>& probes, const Run& run);

    std::int64_t start_up_allowance_ms() const;
    /// Throws Error if the run failed just as all the probes did, and so whatever the program was.
    void throw_if_it_failed(const sandbox::RunResult& result) const;

private:
    std::int64_t start_up_ms_ = 0;
    std::optional<sandbox::RunResult> failure_;
};

}  // namespace mazewalk
