#pragma once

#include <functional>

#include "diagnose/mistake.hpp"
#include "exercise/answer.hpp"

namespace mazewalk {

/// What a program does with a world: it reads it, walks it, and draws the walk. It starts out right, and
/// each known mistake changes one stage, so any number of them combine.
struct Behaviour {
    /// Gives nothing where the effect on that world is anyone's guess.
    using Misreading = std::function<std::optional<World>(const World&)>;
    using StepTest = std::function<bool(const World&, Position from, Direction)>;
    using Misdrawing = std::function<void(Map&, const World&, const std::optional<Walk>&)>;

    explicit Behaviour(const Task& task) : walker(task.walker()), rules(task.level().rules) {}

    std::vector<Misreading> misreadings;
    const Walker* walker;
    Rules rules;
    std::vector<StepTest> never_takes;
    std::vector<StepTest> overlooks_blocks_on;
    std::vector<Misdrawing> misdrawings;
};

struct KnownMistake {
    Mistake mistake;
    std::function<void(Behaviour&)> make;
};

struct Prediction {
    Answer answer;
    std::vector<LoggedStep> log;
};

/// What a program that behaves so would answer, if that can be known.
std::optional<Prediction> predict(const Task& task, const Behaviour& behaviour, const World& world);

}  // namespace mazewalk
