#pragma once

#include "exercises/old/trial.hpp"
#include "exercises/walks/cases/answer_key.hpp"
#include "grader/repair/locate.hpp"

namespace mazewalk {

/// What marking has found out about a program. Each list has an entry for each level.
struct Marked {
    AnswerKey& key;
    Program& program;
    const std::vector<std::vector<Trial>>& trials;
    const std::vector<Inspection>& inspections;
    bool ignore_space;
    int workers;

    /// Whether an output would cost nothing.
    bool accepts(const Sample& sample) const;
};

/// Builds the edited sources as the course does. There is no objection if they pass every test of these
/// levels at every size, and fresh ones, with no undefined behaviour, and each other test that the
/// program passed.
std::optional<Objection> verify(const Marked& marked, const SourceFiles& edited,
                                const std::set<std::size_t>& levels);

}  // namespace mazewalk
