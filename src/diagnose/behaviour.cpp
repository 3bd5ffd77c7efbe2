#include "diagnose/behaviour.hpp"

#include <algorithm>

#include "world/edit.hpp"

namespace mazewalk {
namespace {

/// A world in which the right walker takes the steps that the program takes in this one.
World as_walked(const World& world, const Behaviour& behaviour) {
    const bool is_blind = !behaviour.overlooks_blocks_on.empty();
    World walked = is_blind ? rebuilt(world, {.block = [](Position) { return false; }}) : world;
    for_each_position(world.size(), [&](Position from) {
        for (const Direction side : clockwise) {
            const auto holds = [&](const Behaviour::StepTest& test) { return test(world, from, side); };
            const bool sees_block = is_blind && world.is_blocked(moved(from, side)) &&
                                    std::ranges::none_of(behaviour.overlooks_blocks_on, holds);
            if (sees_block || std::ranges::any_of(behaviour.never_takes, holds))
                walked.add_one_way_wall(from, side);
        }
    });
    return walked;
}

std::optional<Walk> walk_of(const Behaviour& behaviour, const World& world) {
    if (behaviour.walker == nullptr) return std::nullopt;
    if (behaviour.never_takes.empty() && behaviour.overlooks_blocks_on.empty())
        return behaviour.walker->logged_walk(world, behaviour.rules);
    return behaviour.walker->logged_walk(as_walked(world, behaviour), behaviour.rules);
}

}  // namespace

std::optional<Prediction> predict(const Task& task, const Behaviour& behaviour, const World& world) {
    std::optional<World> misread;
    for (const Behaviour::Misreading& read : behaviour.misreadings)
        if (!(misread = read(misread ? *misread : world))) return std::nullopt;
    const World& seen = misread ? *misread : world;

    std::optional<Walk> walk = walk_of(behaviour, seen);
    Prediction prediction{answer_for(task, seen, walk)};
    for (const Behaviour::Misdrawing& draw : behaviour.misdrawings) draw(prediction.answer.map, seen, walk);
    if (walk) prediction.log = std::move(walk->log);
    return prediction;
}

}  // namespace mazewalk
