#pragma once

#include "cli/command.hpp"

namespace mazewalk::cli {

constexpr Option seed_option = {"seed", "S", "A number that fixes the random choices (default: a new one)"};
constexpr Option density_option = {"density", "D",
                                   "The share of blocked cells, as in 0.3 or 30% (default: 0.2)"};

constexpr Option jobs_option = {"jobs", "N", "The cores to use (default: all)", 'j'};

int jobs_of(const Arguments& arguments);

std::optional<std::uint64_t> given_seed(const Arguments& arguments);
/// Without --seed it picks one, and says which on standard error.
std::uint64_t seed_of(const Arguments& arguments, Console& console);

/// In millionths.
int density_of(const Arguments& arguments);

}  // namespace mazewalk::cli
