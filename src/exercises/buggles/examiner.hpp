#pragma once

#include "exercises/buggles/finding.hpp"
#include "exercises/exercise.hpp"

namespace mazewalk {

/// Marks a Buggle class by what it does, and any other program by its report.
Assignment buggle_assignment(const Settings& settings, const OpenProgram& open,
                             std::vector<std::string>& warnings);

/// Whether a buggle that relies on the handout's promises can do its job in this world.
bool keeps_promises(const World& world, const Walk& walk);

/// The cells of a world, and then the steps of its walk.
std::pair<std::int64_t, std::int64_t> bulk_of(const WalkedWorld& made);
/// Different worlds of up to 25 cells that keep a buggle's promises, in order of their bulk.
std::vector<WalkedWorld> small_worlds(const Task& task, std::uint64_t seed);

/// The advice has pictures of both worlds, the lines to look at, and a film. The attempt's log has its sites.
Advice advice_on_attempt(const Fault& fault, const buggle::Attempt& attempt, const buggle::Finding& finding,
                         Program& program);

}  // namespace mazewalk
