#pragma once

#include "buggle/deeds.hpp"
#include "world/world.hpp"

// The two streams of the JVM that runs a student's classes (assets/java/mazewalk/Runner.java).
//
//   in:   the options, and then a line for each world
//   out:  KEY "ready", and then KEY and a log for each world: deeds, sites, ending, its site and its message
//
// The key is new for each JVM, so nothing that the student's code prints passes for a log.

namespace mazewalk::buggle {

struct RunOptions {
    std::int64_t cpu_ms = 0;  ///< For each world.
    bool with_sites = false;  ///< It makes each deed many times slower.
    bool keeps_prints = false;
};

std::string opening_order(std::string_view key, const RunOptions& options);
/// The world needs a start.
std::string order_for(const World& world, std::int64_t moves);

/// The text of each whole log in the output. Nothing if the JVM was never ready.
std::optional<std::vector<std::string_view>> logs_in(std::string_view output, std::string_view key);

/// Reads the logs of one submission, and keeps only the calls that are on a line of its sources.
class LogReader {
public:
    explicit LogReader(const SourceFiles& sources);

    /// Nothing if it is no log.
    std::optional<Log> read(std::string_view text) const;

private:
    struct File {
        std::string name;
        std::int64_t lines;
    };

    Site read_site(std::string_view text) const;

    std::vector<File> files_;
};

}  // namespace mazewalk::buggle
