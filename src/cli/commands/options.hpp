#pragma once

#include "cli/command.hpp"
#include "exercises/exercise.hpp"
#include "grader/sandbox/sandbox.hpp"

namespace mazewalk::cli {

constexpr Option seed_option = {"seed", "S", "A number that fixes the random choices (default: a new one)"};
constexpr Option density_option = {"density", "D",
                                   "The share of blocked cells, as in 0.3 or 30% (default: 0.2)"};

constexpr Option jobs_option = {"jobs", "N", "The cores to use (default: all)", 'j'};

int jobs_of(const Arguments& arguments);

std::optional<std::uint64_t> given_seed(const Arguments& arguments);
/// Without --seed it picks one, and says which on standard error.
std::uint64_t seed_of(const Arguments& arguments, Console& console);

/// The share of blocked cells, in millionths.
int density_of(const Arguments& arguments);

Option exercise_option();

/// The exercise that --exercise names, or the default one.
Exercise exercise_of(const Arguments& arguments, Console& console);

/// One level of an exercise, as --exercise, --moves and --hand make it.
class ChosenTask {
public:
    /// `command` is `show` or a walker. Throws Error if the exercise has no such level.
    ChosenTask(std::string_view command, const Arguments& arguments, Console& console);
    ChosenTask(const ChosenTask&) = delete;
    ChosenTask& operator=(const ChosenTask&) = delete;

    Task task() const { return {exercise_, *level_}; }

private:
    Exercise exercise_;
    Level* level_;
};

constexpr Option moves_option = {"moves", "N",
                                 "Call move() N times, or 'all' (default: 64 on a trail, 256 in a maze)"};
constexpr Option hand_option = {"hand", "right|left", "Keep this hand on the wall (default: right)"};

/// The rules, as --moves and --hand change them.
Rules with_flags(Rules rules, const Arguments& arguments);

constexpr Option sandbox_option = {"sandbox", "bubblewrap|fallback",
                                   "Insist on this sandbox (default: the best that works)"};
constexpr Option no_sandbox_option = {"no-sandbox", "",
                                      "Run the programs unconfined; only for those that you trust"};

/// Nothing for the best that works.
std::optional<sandbox::Isolation> isolation_of(const Arguments& arguments);

}  // namespace mazewalk::cli
