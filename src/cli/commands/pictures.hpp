#pragma once

#include "cli/command.hpp"
#include "cli/terminal/animation.hpp"
#include "exercises/buggles/film.hpp"
#include "exercises/walks/answer/answer.hpp"
#include "maze/render/pictures.hpp"
#include "support/html.hpp"
#include "wumpus/rules/game.hpp"

namespace mazewalk::cli {

constexpr Option svg_option = output_option("svg", "Also draw it as a picture", svg::signature);
constexpr std::array<Option, 5> picture_options = {{
    {"trace", "", "Print the map after each step, with the rule that chose it"},
    {"animate", "", "Play the walk in place on the terminal"},
    {"delay", "MS", "The time between steps of --animate (default: 200)"},
    svg_option,
    output_option("html", "Also write a page that plays the walk", page_signature),
}};

constexpr std::int64_t most_pictured_cells = 1024 * 1024;
constexpr std::int64_t most_pictured_steps = 500'000;

bool wants_pictures(const Arguments& arguments);

/// Refuses options that cannot work, before any input is read.
void check_picture_options(const Arguments& arguments);
/// Refuses a picture of more than `most` of something.
void check_picture_size(std::int64_t count, std::int64_t most, std::string_view what);

/// The ways in which a walk can be shown. Each is made only if it is asked for.
struct Pictures {
    std::function<svg::Figure()> figure;
    std::function<Film()> film;
    Frames frames;
};

/// Writes the files, then traces or animates. The report comes after.
void show_pictures(const Pictures& pictures, const Arguments& arguments, Console& console);

// These throw Error if it is too large. What they are given must outlive the result.

Pictures pictures_of(const Task& task, const World& world, const Walk& walk, Look look,
                     const Arguments& arguments);
/// Shows this sentence in place of the task's own.
Pictures pictures_of(const Task& task, const World& world, const Walk& walk, const std::string& sentence,
                     Look look, const Arguments& arguments);
/// Shows the walk of a student's own buggle. `left` is the world at its end.
Pictures pictures_of(const Task& task, const buggle::Replay& replay, const buggle::Shown& left,
                     const SourceFiles& sources, Look look, const Arguments& arguments);
/// A page has the remark below its title.
Pictures pictures_of(const wumpus::Replay& game, const std::string& remark);

}  // namespace mazewalk::cli
