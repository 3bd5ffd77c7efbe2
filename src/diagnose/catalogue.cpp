#include "diagnose/catalogue.hpp"

#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {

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
