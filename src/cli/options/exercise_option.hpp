#pragma once

#include "cli/command.hpp"
#include "exercise/task.hpp"

namespace mazewalk::cli {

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

}  // namespace mazewalk::cli
