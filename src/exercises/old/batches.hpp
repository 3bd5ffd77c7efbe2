#pragma once

#include <map>
#include <span>

#include "exercises/old/trial.hpp"

namespace mazewalk {

/// Runs tests ahead in batches, for as long as that pays, and keeps the outputs that are right to the byte.
/// Any other test has to be run alone, so no mark is ever lost in a batch.
class Batches {
public:
    Batches(Program& program, int worker, std::span<const TestCase> tests)
        : program_(program), worker_(worker), tests_(tests), end_of_batch_(tests.data()) {}

    /// For the tests in their order. Nothing if this one has to be run alone.
    std::optional<Trial> trial_of(const TestCase& test);

private:
    void run_from(const TestCase& first);

    Program& program_;
    int worker_;
    std::span<const TestCase> tests_;
    const TestCase* end_of_batch_;
    std::map<const TestCase*, sandbox::RunResult> right_;
    std::size_t trusted_ = 0, wasted_ = 0;
};

}  // namespace mazewalk
