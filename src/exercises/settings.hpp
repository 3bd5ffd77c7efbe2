#pragma once

#include "exercises/exercise.hpp"
#include "support/os/files.hpp"

namespace mazewalk {

/// Fixed, so that marks repeat.
constexpr std::uint64_t default_seed = 10002;

/// The teacher's choices that decide marks.
struct Settings {
    Exercise exercise;
    std::uint64_t seed = default_seed;
    std::optional<int> size;  ///< To test at, in place of the exercise's own.
    std::optional<os::Path> suite;
    std::optional<os::Path> reference;
    std::vector<std::string> run;  ///< As in Recipe.
    bool ignore_space = false;
};

}  // namespace mazewalk
