#pragma once

#include "exercises/buggles/attempt.hpp"
#include "exercises/old/buggle_runs.hpp"

namespace mazewalk {

/// Gives `take` a Buggle class's attempt at each test, in no fixed order. A world that ends the JVM costs the
/// start of another, and often the whole time limit. So a situation is given up after `most_time_outs`, or
/// after four times as many quick endings such as System.exit.
void attempt_all(const Task& task, std::span<const WalkedWorld> tests, Program& program, int most_time_outs,
                 const std::function<void(const WalkedWorld&, const buggle::Attempt&)>& take);

}  // namespace mazewalk
