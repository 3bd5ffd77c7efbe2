#pragma once

#include <bitset>
#include <string>

#include "exercise/task.hpp"

namespace mazewalk {

/// Which rules, ties and edges a test reaches, a bit for each.
using Coverage = std::bitset<128>;

Coverage coverage_of(const Task& task, const World& world, const std::optional<Walk>& walk);

/// What one bit of a Coverage stands for.
std::string describe_coverage(const Task& task, std::size_t bit);

}  // namespace mazewalk
