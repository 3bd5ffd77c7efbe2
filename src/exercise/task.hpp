#pragma once

#include "exercise/exercise.hpp"
#include "read/reading.hpp"
#include "render/text_maps.hpp"

namespace mazewalk {

/// One level of an exercise: what a student's program is asked to print for a world. The exercise must
/// outlive it.
class Task {
public:
    Task(const Exercise& exercise, const Level& level) : exercise_(&exercise), level_(&level) {}

    const Exercise& exercise() const { return *exercise_; }
    const Level& level() const { return *level_; }
    const CellSymbols& symbols() const { return exercise_->symbols; }
    /// Null if it only draws.
    const Walker* walker() const { return level_->walker; }

    Symbols style() const { return walker() != nullptr ? walker()->symbols : Symbols::levels; }
    /// Whether the walker faces a way and is drawn on the map, which then shows no start.
    bool has_buggle() const { return style() == Symbols::buggles; }
    /// Whether the map shows a walk between a start and an end, which a mark can hide.
    bool walks_start_to_end() const { return walker() != nullptr && !has_buggle(); }
    /// Each character that a right map can have in a cell.
    std::string alphabet() const;
    Look look(const World& world) const { return usual_look(world, style()); }
    Scene scene(const World& world, const Walk* walk) const { return {world, walk, style(), symbols()}; }
    /// A place as the exercise writes it.
    std::string place_name(const World& world, Position at) const;

    /// Sentences that tell a student how places are written and what the symbols of a map mean.
    std::string notation() const;
    /// With every step logged. Nothing if it only draws.
    std::optional<Walk> walk(const World& world) const;
    std::string situation(const World& world, const std::optional<Walk>& walk) const {
        return level_->situation(world, walk, level_->rules);
    }
    /// The world in the format that the exercise's programs read.
    std::string input(const World& world) const;
    /// Whether mazewalk's subcommand prints the same with no options but the size.
    bool is_as_built_in() const;

private:
    const Exercise* exercise_;
    const Level* level_;
};

/// Those of the levels that are not left out.
std::vector<Task> tasks_of(const Exercise& exercise);

/// Reads worlds at the exercise's size, and its own reports as the worlds that they show. The exercise must
/// outlive the result.
ReadOptions read_options_for(const Exercise& exercise);

}  // namespace mazewalk
