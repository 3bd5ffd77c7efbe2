#pragma once

#include <map>
#include <mutex>
#include <tuple>

#include "exercises/walks/cases/plan.hpp"

namespace mazewalk {

/// The teacher's own solution. Whatever is wrong with it is an Error.
class Reference {
public:
    explicit Reference(std::unique_ptr<Program> program) : program_(std::move(program)) {}

    /// Gives each test the reference's output, and drops those of sizes that it cannot be built for.
    void answer_all(WalkPlan& plan, std::vector<std::string>& warnings);
    /// Refuses one that draws no map or no walk. At a bonus level it only takes its outputs back.
    void check_it_is_a_solution(WalkPlan& plan, std::vector<std::string>& warnings);

    /// Nothing if it crashes or hangs. Safe to call from any thread.
    std::optional<std::string> try_output(const Invocation& invocation);
    std::string output(const WalkPlan& plan, const WalkTest& test);

private:
    bool draws_a_walk(const WalkPlan& plan, const WalkTest& test, const Answer& answer);

    std::unique_ptr<Program> program_;
    /// The key is the level, the size and the input. A plan is made again when the exercise is fitted, mostly
    /// of the same tests.
    std::map<std::tuple<int, int, std::string>, std::string> outputs_;
    std::mutex mutex_;
};

}  // namespace mazewalk
