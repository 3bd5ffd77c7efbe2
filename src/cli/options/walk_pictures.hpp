#pragma once

#include "buggle/shown.hpp"
#include "cli/options/pictures.hpp"
#include "exercise/report.hpp"
#include "wumpus/rules/replay.hpp"

namespace mazewalk::cli {

// These throw Error if it is too large. What they are given must outlive the result.

Pictures pictures_of(const Task& task, const World& world, const Walk& walk, Look look,
                     const Arguments& arguments);
/// With a sentence other than the task's own.
Pictures pictures_of(const Task& task, const World& world, const Walk& walk, const std::string& sentence,
                     Look look, const Arguments& arguments);
/// Of a student's own buggle, who has left the world so.
Pictures pictures_of(const Task& task, const buggle::Story& story, const buggle::Shown& left,
                     const SourceFiles& sources, Look look, const Arguments& arguments);
Pictures pictures_of(const wumpus::Replay& game);

}  // namespace mazewalk::cli
