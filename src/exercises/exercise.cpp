#include "exercises/exercise.hpp"

#include <algorithm>

#include "exercises/built_in.hpp"
#include "exercises/walks/answer/wording.hpp"
#include "maze/render/names.hpp"
#include "maze/render/text_maps.hpp"
#include "support/format.hpp"

namespace mazewalk {
namespace {

LineTest is_one_of(std::vector<std::string_view> patterns) {
    std::erase(patterns, "");
    return [patterns = std::move(patterns)](std::string_view line) {
        return std::ranges::any_of(patterns, [&](std::string_view pattern) {
            const std::optional<Match> found = match(pattern, line);
            return found && found->start == 0;
        });
    };
}

}  // namespace

bool Level::has(Part part) const {
    return std::ranges::any_of(parts, [&](const auto& weighed) { return weighed.first == part; });
}

Level* Exercise::level_for(std::string_view command) {
    const auto found = std::ranges::find(levels, command, &Level::command);
    return found == levels.end() ? nullptr : &*found;
}

std::string Task::alphabet() const {
    std::string all = {symbols().end, symbols().block, symbols().path, symbols().free};
    return has_buggle() ? all : all + symbols().start + symbols().dead_end;
}

std::string Task::place_name(const World& world, Position at) const {
    return has_buggle() ? buggle_place(at, world.size()) : row_column(at);
}

std::string Task::notation() const {
    const CellSymbols& own = symbols();
    if (has_buggle())
        return formatted(
            "A cell is written (x, y), counting from (1, 1) at the bottom left. North is up. "
            "A move is one call of move().\n"
            "In a world, {} is a bagel, {} is a painted cell, and ^, >, v or < is the buggle, pointing "
            "ahead.\n",
            own.end, own.path);
    return formatted(
        "A cell is written (row, column), counting from (0, 0) at the top left.\n"
        "On a map, {} is the start, {} the end, {} a block, {} a cell of the path and {} a dead end.\n",
        own.start, own.end, own.block, own.path, own.dead_end);
}

std::optional<Walk> Task::walk(const World& world) const {
    if (walker() == nullptr) return std::nullopt;
    return walker()->logged_walk(world, level_->rules);
}

std::string Task::input(const World& world) const {
    Sink out;
    if (has_buggle())
        write_map(out, {world, nullptr, Symbols::buggles}, Look::drawn);
    else
        write_coordinate_list(out, world);
    return out.take();
}

bool Task::is_as_built_in() const {
    Exercise usual = exercise_with(level_->command);
    const Level& level = *usual.level_for(level_->command);
    return usual.banner == exercise_->banner && usual.symbols == symbols() && level.rules == level_->rules &&
           level.wording == level_->wording && level.disputed == level_->disputed;
}

std::string expected_suffix(const Level& level) {
    return level.number > 0 ? formatted("-level{}-out.txt", level.number) : "-out.txt";
}

Rubric rubric_of(const Exercise& exercise) {
    Rubric rubric{std::string(exercise.name), exercise};
    for (const Level& level : exercise.levels)
        if (!level.left_out)
            rubric.levels.push_back({level.name, level.parts, level.bonus, level.wants_recursion});
    for (const Exercise& any : built_ins())
        for (const Level& level : any.levels) rubric.known_level_names.emplace_back(level.name);
    for (const Level& level : exercise.levels) rubric.known_level_names.push_back(level.name);
    return rubric;
}

std::vector<Task> tasks_of(const Exercise& exercise) {
    std::vector<Task> tasks;
    for (const Level& level : exercise.levels)
        if (!level.left_out) tasks.emplace_back(exercise, level);
    return tasks;
}

ReadOptions read_options_for(const Exercise& exercise) {
    std::vector<std::string_view> above = {exercise.banner};
    std::vector<std::string_view> below;
    for (const Level& level : exercise.levels) {
        above.emplace_back(level.wording.title);
        for (const auto& [outcome, sentence] : level.wording.sentences) above.emplace_back(sentence);
        below.insert(below.end(), {level.wording.start_line, level.wording.end_line});
    }
    ReadOptions options{.opens_report = is_one_of(std::move(above)),
                        .closes_report = is_one_of(std::move(below))};
    if (exercise.has_fixed_size()) options.usual_size = {exercise.size, exercise.size};
    if (exercise.symbols != usual_symbols(Task(exercise, exercise.levels[0]).style()))
        options.symbols = exercise.symbols;
    return options;
}

}  // namespace mazewalk
