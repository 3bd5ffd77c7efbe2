#pragma once

#include "exercises/walks/cases/reference.hpp"
#include "grader/model/result.hpp"

namespace mazewalk {

/// Keeps a result whose marks are final, in case the work on its feedback fails. `lacking` says what the
/// feedback does not have yet, as in "lines or fixes".
using Checkpoint = std::function<void(Result result, std::string_view lacking)>;

/// Marks programs for one exercise.
class Marker {
public:
    virtual ~Marker() = default;

    /// The levels, with no marks yet.
    virtual std::vector<LevelResult> blank_levels() const = 0;
    /// Builds the program for each size, and gives its build for the usual one.
    virtual const Build& build(Program& program) const = 0;
    /// Fills in the levels and notes of a program that is built.
    virtual void mark(Program& program, int workers, Result& result, const Checkpoint& checkpoint) = 0;
};

/// For an exercise whose programs print reports. `reference` may be null.
std::unique_ptr<Marker> make_walk_marker(const Settings& settings, std::unique_ptr<Reference> reference,
                                         std::vector<std::string>& warnings);

/// For an exercise of games.
std::unique_ptr<Marker> make_wumpus_marker(const Settings& settings);

}  // namespace mazewalk
