#pragma once

#include "grader/languages/toolchain.hpp"

namespace mazewalk {

constexpr std::string_view jdk_package = "default-jdk-headless";

/// What is built beside a student's classes, and starts them. The classes are those of assets/java/mazewalk.
struct JavaHarness {
    std::string launcher = "Launcher";
    std::string traced_launcher = "TracedRuns";
    std::vector<std::string> arguments;  ///< Either launcher gets these first.
    std::string_view twins;              ///< As in a Dialect.
};

/// If the files have a harness (ProgramFiles::has_harness), the course's classes are built with them, and the
/// launcher is the exercise's own.
std::unique_ptr<Toolchain> java_toolchain(ProgramFiles program, JavaHarness harness, const Recipe& recipe);

}  // namespace mazewalk
