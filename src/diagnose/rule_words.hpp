#pragma once

#include "exercise/task.hpp"

namespace mazewalk {

/// What the rules call for at one place of a walk, to fit "SITUATION, the walk should DUTY".
struct RuleWords {
    std::string situation;
    std::string duty;
    std::string_view any_duty;  ///< Without the direction.
};

/// `step` counts from 0, and is the length of the log for where the walk ends.
RuleWords rule_words(const Task& task, const World& world, const Walk& walk, std::size_t step);

/// It follows "the walk".
std::string_view outcome_words(Outcome outcome);

}  // namespace mazewalk
