#pragma once

#include "diagnose/behaviour.hpp"
#include "diagnose/sample.hpp"

// Where an output first leaves the rules. Each sentence is true of the output as it stands, whichever code
// made it.

namespace mazewalk {

/// One way to read a wrong map. Marks do not show their order, so there may be several.
struct MapReading {
    Departure departure;
    bool tells_steps = false;  ///< It says what the walk did, and not only which cell is wrong.
};

/// At least one of them is sure, and the first of those tells the most.
std::vector<MapReading> readings_of(const Sample& sample);

/// For an output that a theory reproduces, and whose steps are therefore known.
Departure departure_by(const Sample& sample, const Prediction& reproduced);

/// For a right walk with the wrong sentence.
Departure wrong_verdict(const Sample& sample);

}  // namespace mazewalk
