#pragma once

#include "exercises/walks/cases/plan.hpp"

namespace mazewalk {

/// What became of a failed test, given the faults that an earlier level has charged for.
enum class Standing : std::uint8_t {
    plain,
    carried,   ///< It was judged on the map as the program has it and draws it.
    left_out,  ///< The earlier fault leaves nothing to judge.
};

/// A test, and what a program did on it.
struct Trial {
    /// Makes the run, and judges it by the right answer.
    Trial(const TestCase& tried, Program& program, int worker, bool impatient = false);
    /// Judges a run that has been made.
    Trial(const TestCase& tried, sandbox::RunResult made);

    const TestCase* test;
    sandbox::RunResult result;
    /// Nothing if the run did not end by itself. In a carried trial it is as a program without the earlier
    /// fault would have printed it.
    std::optional<Sample> sample;
    Parts wrong_parts;
    bool marks_a_walk = false;
    bool was_batched = false;
    Standing standing = Standing::plain;
    std::string carried_expected;  ///< The right output for a program with the earlier fault.

    bool has_ended() const { return result.verdict == sandbox::Verdict::exited; }
    bool passed_a_limit() const { return !has_ended() && result.verdict != sandbox::Verdict::crashed; }
    bool fails() const { return !wrong_parts.empty() && standing != Standing::left_out; }
};

}  // namespace mazewalk
