#pragma once

#include "grader/model/program.hpp"

namespace mazewalk {

// A Python or Java program is started by a launcher: assets/python/mazewalk_launcher.py, or
// assets/java/mazewalk/Launcher.java. It takes batches, and ends standard error with a note if something is
// thrown.

constexpr std::string_view prompts_switch = "MAZEWALK_PROMPTS=1";

/// If the run's standard error ends with a launcher's note, this takes it off and makes the run a crash.
void take_launchers_note(Run& run, const SourceFiles& files);

}  // namespace mazewalk
