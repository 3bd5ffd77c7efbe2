#pragma once

#include <random>
#include <string>

#include "exercises/built_in.hpp"
#include "exercises/walks/answer/answer.hpp"
#include "maze/read/read_world.hpp"

namespace mazewalk::testing {

World parse(std::string_view text, const ReadOptions& options = {});
/// "line: message" of the error that reading gives, or "" if there is none.
std::string error_of(std::string_view text, const ReadOptions& options = {});
std::string warnings_of(std::string_view text, const ReadOptions& options = {});
std::string report_of(std::string_view walker, const World& world, const Rules& rules);
std::string file_text(const std::string& path);

/// A start, a goal, and the given percentages of blocks, thin walls and further goals.
World random_world(std::mt19937& random, int most_side, int blocks, int walls, int goals = 0);

}  // namespace mazewalk::testing
