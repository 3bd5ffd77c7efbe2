#pragma once

#include "exercises/buggles/finding.hpp"
#include "grader/model/program.hpp"
#include "grader/model/result.hpp"

namespace mazewalk {

/// A finding in one test. The test must outlive it.
struct Sighting {
    const WalkedWorld* test;
    buggle::Finding finding;
    buggle::Snapshot seen;
    buggle::Snapshot should_be;
    bool is_unfinished;
};

void add_sightings(std::vector<Sighting>& sightings, const buggle::Attempt& attempt, const WalkedWorld& test);

/// Each distinct fault once, in the smallest world that further runs find, with its lines and its film.
std::vector<Fault> buggle_faults(const Task& task, std::vector<Sighting> sightings, std::uint64_t seed,
                                 Program& program);

}  // namespace mazewalk
