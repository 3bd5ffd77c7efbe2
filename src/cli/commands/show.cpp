#include "cli/commands/commands.hpp"
#include "cli/commands/options.hpp"
#include "cli/commands/pictures.hpp"
#include "cli/commands/world_input.hpp"
#include "exercises/built_in.hpp"
#include "exercises/walks/answer/answer.hpp"
#include "maze/render/pictures.hpp"
#include "support/format.hpp"

namespace mazewalk::cli {
namespace {

Status show(const Arguments& arguments, Console& console) {
    check_picture_options(arguments);
    const ChosenTask chosen(show_name, arguments, console);
    const ParsedWorld parsed = load_world_for(chosen.task(), arguments.file(), arguments, console);
    if (parsed.family == Family::buggles && !parsed.world.start)
        console.warn("(1, 1) is blocked and no buggle is drawn, so this world has no start");
    if (wants_pictures(arguments)) {
        const Size size = parsed.world.size();
        check_picture_size(size.cells(), most_pictured_cells, "cells");
        const std::string sentence = formatted("{} rows and {} columns.", size.rows, size.columns);
        show_pictures({[&] {
                          return figure_of({parsed.world, nullptr,
                                            is_level_one(parsed) ? Symbols::levels : Symbols::buggles},
                                           "World", sentence);
                      }},
                      arguments, console);
    }
    if (arguments.has("json"))
        write_world_json(console.out, parsed.world);
    else
        write_shown(console.out, chosen.task(), parsed, look_of(arguments, parsed.world));
    return Status::ok;
}

}  // namespace

Command show_command() {
    return {.name = show_name,
            .summary = "Draw a world (Level 1)",
            .description =
                "This draws the world as mazewalk understands it, with no walk on it. Use it to\n"
                "check that a file is read as you meant it.",
            .operands = "[FILE]",
            .options = with_world_options({{"json", "", "Print the world as one JSON object"},
                                           render_option,
                                           exercise_option(),
                                           svg_option}),
            .example = "mazewalk show --size 8 < test0.txt",
            .run = show};
}

}  // namespace mazewalk::cli
