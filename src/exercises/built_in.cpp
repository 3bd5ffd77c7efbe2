#include "exercises/built_in.hpp"

#include <algorithm>

#include "exercises/walks/situations.hpp"
#include "maze/read/reading.hpp"
#include "maze/render/text_maps.hpp"

namespace mazewalk {
namespace {

/// A level in the walker's own wording.
Level level_of(const Walker& walker, Situation situation, std::vector<Weighed> parts) {
    Level level{.name = walker.title.substr(0, walker.title.find(':')),
                .command = walker.name,
                .walker = &walker,
                .rules = walker.rules(),
                .wording = {std::string(walker.title)},
                .situation = situation,
                .parts = std::move(parts)};
    level.wording.sentences.insert(walker.sentences.begin(), walker.sentences.end());
    return level;
}

std::vector<std::string> course_flags(const char* standard) {
    return {"-Wall", "-Wextra", "-Wno-newline-eof", "-Wno-unused-parameter", "-pedantic", standard, "-lm"};
}

Exercise named(std::string_view name, Exercise exercise) {
    exercise.name = name;
    exercise.building = {course_flags("-std=c17"), course_flags("-std=c++20"), "N"};
    return exercise;
}

Exercise spaces() {
    Level drawing{.name = "Level 1",
                  .command = show_name,
                  .wording = {.title = "Level 1:",
                              .start_line = "The starting position is at MAP[{row}][{column}]",
                              .end_line = "The ending position is at MAP[{row}][{column}]"},
                  .situation = drawing_situation,
                  .parts = {{Part::map, 3 * one_mark}, {Part::positions, one_mark}}};

    Level directions =
        level_of(*find_walker("simple-directions"), directions_situation,
                 {{Part::walk, 4 * one_mark}, {Part::verdict, one_mark}, {Part::count, one_mark}});
    directions.disputed = DisputedRules{};

    Level neighbour =
        level_of(*find_walker("closest-neighbour"), neighbour_situation, {{Part::walk, 4 * one_mark}});
    neighbour.wording.sentences = {{Outcome::found, ""}, {Outcome::stuck, ""}};
    neighbour.wants_recursion = true;

    Level search = level_of(*find_walker("backtrack"), backtrack_situation, {{Part::walk, one_mark}});
    search.wording.sentences = {{Outcome::found, ""}, {Outcome::no_path, "No path found"}};
    search.wording.blank_line = false;
    search.bonus = true;

    // One other size is below the course's, and one has coordinates of two digits.
    Exercise exercise{.banner = std::string(usual_banner), .size = course_size.rows, .other_sizes = {4, 12}};
    for (Level* level : {&drawing, &directions, &neighbour, &search}) {
        level->number = static_cast<int>(exercise.levels.size()) + 1;
        exercise.levels.push_back(std::move(*level));
    }
    return exercise;
}

Exercise around(const Walker& walker, Worlds worlds, Situation situation) {
    return {.name = walker.name,
            .worlds = worlds,
            .levels = {level_of(
                walker, situation,
                {{Part::walk, 8 * one_mark}, {Part::verdict, one_mark}, {Part::count, one_mark}})},
            .banner = std::string(usual_banner),
            .symbols = usual_symbols(walker.symbols)};
}

Exercise trail() {
    Exercise exercise = around(*find_walker("trail-follow"), Worlds::trails, trail_situation);
    exercise.java = {"FollowWorld", "BagelTrailWorld", "Follower"};
    exercise.levels[0].java_parts = {{Part::eaten, 5 * one_mark},
                                     {Part::painted, 2 * one_mark},
                                     {Part::tidy, one_mark},
                                     {Part::rests, one_mark},
                                     {Part::in_time, one_mark}};
    return exercise;
}

Exercise maze() {
    Exercise exercise = around(*find_walker("wall-follow"), Worlds::mazes, maze_situation);
    exercise.java = {"FindWorld", "MazeWorld", "Finder"};
    exercise.levels[0].java_parts = {{Part::found, 4 * one_mark},
                                     {Part::painted, 4 * one_mark},
                                     {Part::rests, one_mark},
                                     {Part::in_time, one_mark}};
    return exercise;
}

Exercise wumpus_hunt() {
    return {.levels = {{.name = "Wumpus", .parts = {{Part::wins, 10 * one_mark}}}},
            .games = Games{.count = 200, .percent_for_full_marks = 90}};
}

const Exercise* built_in_with(std::string_view command) {
    for (const Exercise& exercise : built_ins())
        if (std::ranges::count(exercise.levels, command, &Level::command) > 0) return &exercise;
    return nullptr;
}

}  // namespace

std::span<const Exercise> built_ins() {
    static const std::array all = {named("spaces", spaces()), named("trail", trail()), named("maze", maze()),
                                   named("wumpus", wumpus_hunt())};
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
