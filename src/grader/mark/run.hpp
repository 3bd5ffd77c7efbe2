#pragma once

#include "exercises/spaces/carried_errors.hpp"

namespace mazewalk {

/// What marking one level of one program needs.
struct LevelContext {
    AnswerKey& key;
    const LevelPlan& level;
    Program& program;
    CarriedErrors& carried;
    int worker;

    const Plan& plan() const { return key.plan(); }
    /// Makes the run and judges it, allowing for the faults of earlier levels.
    Trial trial_of(const TestCase& test, bool impatient = false) const;
};

/// Runs a level's tests, at each size that the program is built for. Once a situation has passed a limit
/// several times, its other tests are not run. Of very long outputs, only the judgement is kept.
std::vector<Trial> run_level(const LevelContext& context);

}  // namespace mazewalk
