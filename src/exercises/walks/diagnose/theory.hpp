#pragma once

#include <span>

#include "exercises/walks/diagnose/catalogue.hpp"
#include "exercises/walks/diagnose/symbol_tally.hpp"
#include "exercises/walks/sample.hpp"

namespace mazewalk {

/// A guess at what a program does: these known mistakes together, perhaps in other symbols.
struct Theory {
    std::vector<KnownMistake> mistakes;
    Relabelling symbols;

    /// The prediction is drawn in the task's own symbols.
    std::optional<Prediction> predict(const Task& task, const World& world) const;
    /// The mistakes without which it would answer otherwise in this world.
    Mistakes at_work_in(const Task& task, const World& world) const;
};

/// The simplest theories that reproduce every wrong output, and that the other outputs contradict least.
/// No two name the same mistakes.
std::vector<Theory> best_theories(std::span<const Sample* const> wrong_outputs,
                                  std::span<const Sample* const> others);

}  // namespace mazewalk
