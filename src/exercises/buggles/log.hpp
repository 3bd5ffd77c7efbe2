#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "grader/model/fault.hpp"
#include "grader/model/source_files.hpp"
#include "maze/world/world.hpp"

namespace mazewalk::buggle {

// What a student's Buggle class did in one world, as it left the JVM. None of it is trusted until it has been
// replayed (replay.hpp).

/// The letters are those that assets/java/mazewalk writes.
enum class Act : char {
    move = 'm',    ///< A call of move() or tick() begins.
    birth = 'n',   ///< A new buggle, who acts from now on.
    choose = 'c',  ///< The buggle with that number acts from now on.
    forward = 'f',
    forward_refused = 'F',
    backward = 'b',
    backward_refused = 'B',
    right = 'r',
    left = 'l',
    face = 'h',  ///< Its number is a Direction.
    jump = 'j',  ///< Its number is a cell's, in reading order.
    wall_seen = 'w',
    no_wall_seen = 'W',
    bagel_seen = 'q',
    no_bagel_seen = 'Q',
    eat = 'e',
    eat_refused = 'E',
    drop = 'o',
    drop_refused = 'O',
    paint = 'p',
    wipe = 'P',
    brush_down = 'd',
    white_brush_down = 'D',
    brush_up = 'u',
    meddle = 's',  ///< A call of one of the world's own methods.
};

constexpr bool is_step(Act act) {
    return act == Act::forward || act == Act::backward;
}
constexpr bool is_bump(Act act) {
    return act == Act::forward_refused || act == Act::backward_refused;
}
constexpr bool is_turn(Act act) {
    return act == Act::left || act == Act::right || act == Act::face;
}
constexpr bool is_about_walls(Act act) {
    return act == Act::wall_seen || act == Act::no_wall_seen;
}
constexpr bool is_question(Act act) {
    return is_about_walls(act) || act == Act::bagel_seen || act == Act::no_bagel_seen;
}
constexpr bool sets_brush(Act act) {
    return act == Act::brush_down || act == Act::white_brush_down || act == Act::brush_up;
}

struct Call {
    SourcePlace place;
    std::string method;  ///< The method that holds the place.

    bool operator==(const Call&) const = default;
};

/// The calls in the student's own source that led to an action, from the innermost out to move().
using Site = std::vector<Call>;

struct Action {
    Act act;
    int number = 0;
    int site = 0;
};

enum class Ending : std::uint8_t {
    done,
    exception,
    endless,  ///< It went on calling the buggle's methods.
    recursion,
    hang,
    sleep,
    memory,
    threads,
    exit,
    stopped,  ///< The JVM gave no log.
};

struct Log {
    std::vector<Action> actions;
    std::vector<Site> sites = {{}};  ///< The first is empty, for an action whose site is not known.
    Ending ending = Ending::stopped;
    Site last_site;       ///< Where it ended, unless it is done.
    std::string message;  ///< An exception's; printable.
    Mistake stopped_by;

    const Site& site_of(std::size_t action) const { return sites[actions[action].site]; }
};

// The two streams of the JVM that runs a student's classes (assets/java/mazewalk/Runner.java).
//
//   in:   the options, and then a line for each world
//   out:  KEY "ready", and then for each world KEY and a log: actions, sites, ending, last site, message
//
// The key is new for each JVM, so nothing that the student's code prints passes for a log.

/// A world, which needs a start, and how often to call move() in it.
struct Order {
    const World* world;
    std::int64_t moves;
};

/// The line from which assets/java/mazewalk/Stage.java sets the world up.
std::string text_of(const Order& given);

struct RunOptions {
    bool with_sites = false;  ///< It makes each action many times slower.
    bool keeps_prints = false;
};

/// Runs a Buggle class in each world in turn, for as long as one JVM lives, and in the first at least. A
/// run's output is its log, or is empty if the JVM died. Throws Error if no JVM starts.
std::vector<Run> run_in_one_jvm(Program& program, std::span<const Order> orders, RunOptions options = {});

/// What the class did in such a run.
Log log_of(const Run& run, const Program& program);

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
