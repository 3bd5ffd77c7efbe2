#pragma once

#include "grade/answer_key.hpp"

namespace mazewalk {

/// What marking one level of one program needs.
struct LevelContext {
    AnswerKey& key;
    const LevelPlan& level;
    Program& program;
    int lane;

    const Plan& plan() const { return key.plan(); }
};

struct Breakdown {
    const TestCase* test;
    sandbox::RunResult result;
};

/// What a program did on a level's tests.
struct LevelRun {
    std::vector<const TestCase*> tests;  ///< Those that are for this program, run or not.
    /// The runs that ended by themselves, and their tests. Many wrong outputs in a row are not all kept.
    std::vector<Sample> samples;
    std::vector<const TestCase*> sampled;
    std::vector<Breakdown> breakdowns;  ///< The others.
    std::vector<const TestCase*> unbuilt;
    std::map<std::string_view, Parts> wrong_parts;  ///< For each group that has any.
    bool tries_a_walk = false;
    bool cut_short = false;
    bool left_processes = false;
    std::optional<int> exit_status;  ///< The first that was not 0.
};

LevelRun run_level(const LevelContext& context);

}  // namespace mazewalk
