#pragma once

#include <span>

#include "exercises/exercise.hpp"

namespace mazewalk {

/// What a teacher's own solution, or suite, has as the output for a world.
struct Example {
    const World* world;
    std::string_view text;
};
using Examples = std::vector<Example>;

/// Whether the task would take each of them as right, to the byte.
bool accepts(const Task& task, const Examples& examples);

/// The exercise with whichever other rules, symbols and wording reproduce the examples, level by level.
/// A level that no settings reproduce keeps all but its header. There is a list of examples, perhaps
/// empty, for each level of the exercise.
Exercise fitted_to(Exercise exercise, std::span<const Examples> by_level);

}  // namespace mazewalk
