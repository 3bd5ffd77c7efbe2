#pragma once

#include "exercises/buggles/log.hpp"
#include "grader/model/program.hpp"

namespace mazewalk {

struct BuggleOrder {
    const World* world;
    std::int64_t moves;
};

struct BuggleRuns {
    bool with_sites = false;
    /// Asked whenever a JVM starts, so that worlds which are no longer worth their time can be left out.
    std::function<bool(std::size_t order)> is_wanted = [](std::size_t) { return true; };
    std::function<void(std::size_t order, buggle::Log)> take;
    /// If it is set, it gets the start of what the student's code prints.
    std::string* prints = nullptr;
};

/// Runs a Buggle class in each world in turn, with one JVM for as long as that lives. Throws Error if no JVM
/// starts.
void run_buggle(Program& program, const std::vector<BuggleOrder>& orders, const BuggleRuns& runs);

}  // namespace mazewalk
