#pragma once

#include <span>

#include "exercise/task.hpp"

namespace mazewalk {

/// For each line of an output, the other level in whose report it stands, or null. A report that has nothing
/// of another level but its title is the task's own, wrongly titled.
std::vector<const Level*> other_reports_in(const Task& task, std::span<const std::string_view> lines);

/// Null if the line is no level's, or the task's own.
const Level* other_level_that_says(const Task& task, std::string_view line);

}  // namespace mazewalk
