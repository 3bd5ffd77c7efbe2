#include "exercises/built_in.hpp"

#include <algorithm>

#include "maze/read/reading.hpp"
#include "maze/render/text_maps.hpp"

namespace mazewalk {
namespace {

std::vector<std::string> course_flags(const char* standard) {
    return {"-Wall", "-Wextra", "-Wno-newline-eof", "-Wno-unused-parameter", "-pedantic", standard, "-lm"};
}

Exercise named(std::string_view name, Exercise exercise) {
    exercise.name = name;
    if (exercise.own_base == nullptr)
        exercise.building = {course_flags("-std=c17"), course_flags("-std=c++20"), "N"};
    return exercise;
}

const Exercise* built_in_with(std::string_view command) {
    for (const Exercise& exercise : built_ins())
        if (std::ranges::count(exercise.levels, command, &Level::command) > 0) return &exercise;
    return nullptr;
}

}  // namespace

Level level_of(const Walker& walker, Situation situation, std::vector<Weighed> parts) {
    Level level{.name = std::string(walker.title.substr(0, walker.title.find(':'))),
                .command = walker.name,
                .walker = &walker,
                .rules = walker.rules(),
                .wording = {std::string(walker.title)},
                .situation = situation,
                .parts = std::move(parts)};
    level.wording.sentences.insert(walker.sentences.begin(), walker.sentences.end());
    return level;
}

Exercise around(const Walker& walker, Worlds worlds, Situation situation) {
    return {
        .name = walker.name,
        .worlds = worlds,
        .levels = {level_of(walker, situation,
                            {{walk_part, 8 * one_mark}, {verdict_part, one_mark}, {count_part, one_mark}})},
        .banner = std::string(usual_banner),
        .symbols = usual_symbols(walker.symbols)};
}

std::span<const Exercise> built_ins() {
    static const std::array all = {named("spaces", spaces_exercise()), named("trail", trail_exercise()),
                                   named("maze", maze_exercise()),     named("wumpus", wumpus_exercise()),
                                   named("route", route::exercise()),  named("plain", plain_exercise())};
    return all;
}

std::vector<std::string_view> built_in_names() {
    std::vector<std::string_view> names;
    for (const Exercise& exercise : built_ins()) names.push_back(exercise.name);
    return names;
}

std::optional<Exercise> built_in(std::string_view name) {
    const auto found = std::ranges::find(built_ins(), name, &Exercise::name);
    return found == built_ins().end() ? std::nullopt : std::optional(*found);
}

const Exercise& default_exercise() {
    return built_ins()[0];
}

Exercise exercise_with(std::string_view command) {
    const Exercise* exercise = built_in_with(command);
    return exercise != nullptr ? *exercise : around(*find_walker(command), Worlds::blocks, nullptr);
}

bool is_in_an_exercise(const Walker& walker) {
    return built_in_with(walker.name) != nullptr;
}

std::optional<std::string_view> level_command(std::int64_t number) {
    for (const Level& level : default_exercise().levels)
        if (level.number == number) return level.command;
    return std::nullopt;
}

}  // namespace mazewalk
