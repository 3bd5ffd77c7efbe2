#pragma once

#include <span>

#include "exercises/exercise.hpp"
#include "exercises/walks/diagnose/catalogue.hpp"
#include "exercises/walks/sample.hpp"
#include "grader/model/fault.hpp"

namespace mazewalk {

// Where an output first leaves the rules. Each sentence is true of the output as it stands, whichever code
// made it.

/// One way to read a wrong map. Marks do not show their order, so there may be several.
struct MapReading {
    Departure departure;
    bool tells_steps = false;  ///< It says what the walk did, and not only which cell is wrong.
};

/// At least one reading is sure, and the first sure one tells the most.
std::vector<MapReading> readings_of(const Sample& sample);

/// For an output that a theory reproduces, and whose steps are therefore known.
Departure departure_by(const Sample& sample, const Prediction& reproduced);

/// The departure of a right walk that has the wrong sentence.
Departure wrong_verdict(const Sample& sample);

constexpr std::string_view no_walk_kind = "the map shows no walk";

/// One for each kind of wrong cell, in the order in which a program comes to them: what it reads, the walk,
/// and the rest. Only the first is sure to be where it departs. Failing any, the first wrong row or line.
std::vector<Departure> cell_departures(const Sample& sample);

/// What the rules call for at one place of a walk, to fit "SITUATION, the walk should DUTY".
struct RuleWords {
    std::string situation;
    std::string duty;
    std::string_view any_duty;  ///< The duty, without its direction.
};

/// `step` counts from 0, and is the length of the log for where the walk ends.
RuleWords rule_words(const Task& task, const World& world, const Walk& walk, std::size_t step);

/// Words to follow "the walk", as in "gets stuck".
std::string_view outcome_words(Outcome outcome);

/// A mistake that students make in too many ways to predict its output, but whose shape is plain.
struct Pattern {
    Mistake mistake;
    bool (*fits)(const Sample&);
    /// Some of the maps that another mistake leaves have this shape too.
    bool needs_every_map = false;
};

/// The patterns that are mistakes under the task's rules, the most telling first.
std::vector<Pattern> patterns_for(const Task& task);

/// The few kinds of departure that account for a program's wrong maps, where no known mistake reproduces
/// them.
class DepartureKinds {
public:
    DepartureKinds() = default;
    /// Patterns are named only if `may_name_rules`.
    DepartureKinds(std::span<const Sample* const> wrong_maps, bool may_name_rules);

    /// The mistake of the first kind that the map can be read as. Its departure is not sure if that is a
    /// guess.
    Mistake mistake_in(const Sample& sample) const;

private:
    struct Kind {
        std::string name;
        std::optional<Pattern> pattern;  ///< Every map of the kind has its shape.
    };
    std::vector<Kind> kinds_;
};

}  // namespace mazewalk
