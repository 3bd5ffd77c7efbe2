#pragma once

#include <any>
#include <memory>
#include <optional>

#include "exercises/exercise.hpp"
#include "exercises/file/keys.hpp"
#include "exercises/own/mazes.hpp"

namespace mazewalk::own {

// What the bases `route` and `plain` each supply. All else that a teacher's own exercise needs is in this
// folder.

struct Test {
    std::size_t level = 0;  ///< An index into the exercise's levels.
    std::string name;       ///< As a path within a folder of tests, without an extension.
    std::string situation;
    std::string input;
    std::optional<Terrain> maze;
    std::string expected;      ///< One right output.
    bool is_teachers = false;  ///< `expected` comes from her files or her solution.
};

/// What a base makes of one output.
struct Assessment {
    Parts wrong_parts;
    Mistakes mistakes;  ///< Those of content, the gravest first.
    bool is_wrong_in_printing = false;
    /// What the output says, as it should have been laid out. Nothing if too little of it could be read.
    std::optional<std::string> tidied;
    std::string extra_line;  ///< The first line that is no part of the answer.
    std::any reading;        ///< The output as the base has read it.
};

struct Assessed {
    const Test& test;
    const Assessment& assessment;
};

/// A known mistake, and whether an output is one that it could give.
struct Theory {
    Mistake mistake;
    std::function<bool(const Assessed&)> holds;
    bool explains_counts = false;  ///< If false, a wrong count is a fault of its own.
};

/// Knows what is right at one level. Several workers may call it at once.
class Marker {
public:
    Marker() = default;
    Marker(const Marker&) = delete;
    Marker& operator=(const Marker&) = delete;
    virtual ~Marker() = default;

    virtual std::vector<Weighed> parts() const = 0;
    /// Sentences that tell a student how to read the advice.
    virtual std::string notation() const { return ""; }
    /// Nothing if only the teacher knows a right output.
    virtual std::optional<std::string> answer(const Test& /*test*/) const { return std::nullopt; }
    /// Throws Error if the teacher's checker fails.
    virtual Assessment assess(const Test& test, std::string_view output) const = 0;
    /// The known mistakes, the likeliest first.
    virtual std::vector<Theory> theories() const { return {}; }
    /// Adds pictures to the advice on an output.
    virtual void illustrate(const Assessed& /*assessed*/, Advice& /*advice*/) const {}
};

/// Settings that do not go together.
struct Clash {
    std::vector<std::string> keys;  ///< The first of these keys or tables that the file has is blamed.
    std::string fix;
};

struct Base {
    /// Adds the keys that only this base has in a table [level.K].
    void (*add_keys)(Exercise& exercise, Level& level, exercise_file::Keys& keys);
    /// Its keys are those of the level's table, unless they have a dot.
    std::optional<Clash> (*clash_in)(const Exercise& exercise, const Level& level);
    /// The exercise must outlive the result.
    std::unique_ptr<Marker> (*marker_for)(const Exercise& exercise, const Level& level,
                                          const OpenProgram& open);
};

/// An exercise of one level on that base.
Exercise exercise_on(const Base& base, std::vector<Weighed> parts);

// Reading the file of such an exercise takes these steps, in this order.

/// Gives the exercise the levels and the mazes that the file has tables for. Throws InputError.
void shape_by(const Toml::Table& file, Exercise& exercise);
void add_maze_keys(Exercise& exercise, exercise_file::Keys& keys);
void add_level_keys(Exercise& exercise, Level& level, exercise_file::Keys& keys);
std::optional<Clash> clash_in(const Exercise& exercise);

/// Some small mazes with the exercise's settings, to try its texts on.
std::vector<SituatedMaze> trial_mazes(Mazes mazes);
/// Empty if each role has a symbol of its own.
std::string flaw_in_symbols(const Notation& notation);
/// For the keys that say how a position is written.
exercise_file::Value position_value(std::string& member);

}  // namespace mazewalk::own
