#include "cli/commands/commands.hpp"
#include "cli/commands/options.hpp"
#include "cli/commands/pictures.hpp"
#include "cli/commands/world_input.hpp"
#include "exercises/built_in.hpp"
#include "maze/render/names.hpp"
#include "support/format.hpp"

namespace mazewalk::cli {
namespace {

std::string describe(const TrailFlaw& flaw, Size size) {
    const std::string place = buggle_place(flaw.at, size);
    if (flaw.kind == TrailFlaw::Kind::bare_start)
        return formatted("the trail does not start under the buggle at {}", place);
    return formatted("the trail {} at {}", flaw.kind == TrailFlaw::Kind::branch ? "branches" : "breaks off",
                     place);
}

Status run_walker(const Walker& walker, const Arguments& arguments, Console& console) {
    arguments.allow_one_of({"steps", "json"});
    check_picture_options(arguments);
    const bool pictured = wants_pictures(arguments);
    const ChosenTask chosen(walker.name, arguments, console);
    const Task task = chosen.task();
    Rules rules = task.level().rules;
    rules.logged_steps = pictured ? most_pictured_steps + 1 : 0;
    const World world = load_world_for(task, arguments.file(), arguments, console).world;
    const std::optional<Look> look = look_of(arguments, world);
    if (pictured) check_picture_size(world.size().cells(), most_pictured_cells, "cells");
    if (arguments.has("program")) return run_program(task, world, look, arguments, console);
    const Walk walk = walker.walk(world, rules);
    if (pictured)
        show_pictures(pictures_of(task, world, walk, look.value_or(task.look(world)), arguments), arguments,
                      console);
    print_walk(task, world, walk, look, arguments, console);
    if (walk.trail_flaw) console.warn(describe(*walk.trail_flaw, world.size()));
    if (walk.outcome == Outcome::out_of_moves) hint_at_more_moves(task, console);
    return Status::ok;
}

}  // namespace

Command walker_command(const Walker& walker) {
    std::vector<Option> options = {{"steps", "", "Print only the step count"},
                                   {"json", "", "Print the walk as one JSON object"},
                                   render_option};
    if (is_in_an_exercise(walker)) options.push_back(exercise_option());
    if (walker.moves != all_moves) options.push_back(moves_option);
    if (walker.has_hand) options.push_back(hand_option);
    if (walker.symbols == Symbols::buggles)
        options.insert(options.end(), {program_option, sandbox_option, no_sandbox_option});
    options.insert(options.end(), picture_options.begin(), picture_options.end());
    return {.name = walker.name,
            .summary = walker.summary,
            .description = walker.description,
            .operands = "[FILE]",
            .options = with_world_options(std::move(options)),
            .example = formatted("mazewalk {} < {}", walker.name,
                                 walker.symbols == Symbols::levels ? "test0.txt" : "world.txt"),
            .run = [&walker](const Arguments& arguments, Console& console) {
                return run_walker(walker, arguments, console);
            }};
}

}  // namespace mazewalk::cli
