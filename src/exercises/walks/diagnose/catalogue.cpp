#include "exercises/walks/diagnose/catalogue.hpp"

#include <algorithm>

#include "maze/world/world.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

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

std::vector<KnownMistake> known_mistakes(const Task& task) {
    Catalogue known{task};
    if (task.has_buggle()) {
        add_buggle_mistakes(known);
    } else {
        add_map_mistakes(known);
        if (task.walker() != nullptr) add_walk_mistakes(known);
    }
    return std::move(known.mistakes);
}

void Catalogue::add(Mistake mistake, std::function<void(Behaviour&)> make) {
    mistakes.push_back({std::move(mistake), std::move(make)});
}

void Catalogue::with_rules(Mistake mistake, std::function<void(Rules&)> change) {
    add(std::move(mistake), [change = std::move(change)](Behaviour& program) { change(program.rules); });
}

void Catalogue::misread(Mistake mistake, Behaviour::Misreading read) {
    add(std::move(mistake),
        [read = std::move(read)](Behaviour& program) { program.misreadings.push_back(read); });
}

void Catalogue::barring(Mistake mistake, Behaviour::StepTest never_takes) {
    add(std::move(mistake),
        [test = std::move(never_takes)](Behaviour& program) { program.never_takes.push_back(test); });
}

void Catalogue::misdrawn(Mistake mistake, Behaviour::Misdrawing draw) {
    add(std::move(mistake),
        [draw = std::move(draw)](Behaviour& program) { program.misdrawings.push_back(draw); });
}

void Catalogue::replacing(Mistake mistake, char from, char to) {
    misdrawn(std::move(mistake),
             [=](Map& map, const World&, const std::optional<Walk>&) { map.replace(from, to); });
}

Mistake through_block(std::string detail) {
    return {"through-block", "walking through a block", std::move(detail)};
}

Mistake no_sidestep(const Rules& rules) {
    return {"no-sidestep", "stuck where the rules say sidestep",
            formatted("A sidestep is one step towards the end's {}. The walk takes it when a block is in the "
                      "way to the end's {}.",
                      rules.rows_first ? "column" : "row", rules.rows_first ? "row" : "column")};
}

Mistake end_priority() {
    return {"end-priority", "the end given priority",
            "The end is a neighbour like any other: a free cell earlier in the order comes first."};
}

Mistake rows_columns_swapped(std::string detail) {
    return {swapped_id, "rows and columns swapped", std::move(detail)};
}

Mistake missing_direction(std::string detail) {
    return {"missing-direction", "a direction never taken", std::move(detail)};
}

Mistake fixed_size(const Exercise& exercise, std::string_view sign) {
    return {"fixed-size", "a fixed map size",
            formatted("{} Use {}, not {}.", sign, exercise.building.size_macro, exercise.size)};
}

Mistake path_not_marked(const CellSymbols& symbols) {
    return {"path-not-marked", "the path not marked",
            formatted("The cells of the walk are drawn as '{}'.", symbols.path)};
}

Mistake wrong_symbols(const CellSymbols& symbols, std::string_view right, std::string_view drawn) {
    std::vector<std::string> sentences;
    for (std::size_t i = 0; i < right.size(); ++i)
        sentences.push_back(
            formatted("Your program draws {} where {} belongs.{}", in_quotes(drawn.substr(i, 1)),
                      in_quotes(right.substr(i, 1)),
                      right[i] == symbols.free ? " Fill the map with that before anything else." : ""));
    return {wrong_symbol_id, wrong_symbol_name, join(sentences, " ")};
}

}  // namespace mazewalk
