#include "cli/commands/commands.hpp"
#include "cli/commands/options.hpp"
#include "cli/commands/pictures.hpp"
#include "cli/commands/world_input.hpp"
#include "cli/terminal/input.hpp"
#include "cli/terminal/progress_bar.hpp"
#include "exercises/walks/answer/answer.hpp"
#include "maze/read/read_world.hpp"
#include "maze/search/lengths.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk::cli {
namespace {

std::string length_text(double length, bool diagonal) {
    return diagonal && length >= 0 ? formatted("{:.8f}", length)
                                   : std::to_string(static_cast<std::int64_t>(length));
}

Status answer_scenario(const Arguments& arguments, Console& console) {
    if (wants_pictures(arguments))
        throw Error(
            "a scenario has no pictures; to draw one of its routes, pass --start and --goal in its place");
    for (const std::string_view other : {"json", "render", "start", "goal"})
        arguments.allow_one_of({"scenario", other});
    if (arguments.file() == "-" && arguments.text("scenario") == "-")
        throw Error("the map and the scenario cannot both be standard input; name a file for one");
    const int jobs = jobs_of(arguments);
    const World world = load_world(arguments.file(), arguments, console).world;
    const std::vector<Query> queries = Input(*arguments.text("scenario"), "a scenario", console)
                                           .read([&](ByteSource source, Warnings& warnings) {
                                               return read_scenario(std::move(source), world, warnings);
                                           });
    const bool diagonal = arguments.has("diagonal");
    ProgressBar progress(console, queries.size());
    const std::vector<double> lengths =
        search::route_lengths(world, queries, diagonal ? search::Moves::diagonal : search::Moves::four_way,
                              jobs, [&](std::size_t answered) { progress.show(answered); });
    progress.erase();
    for (const double length : lengths) console.out << length_text(length, diagonal) << '\n';
    return Status::ok;
}

Status answer_diagonally(const Walker& walker, const Arguments& arguments, Console& console) {
    check_picture_options(arguments);
    const bool pictured = wants_pictures(arguments);
    const World world = load_world_for(walker, arguments.file(), arguments, console).world;
    const Look look = look_of(arguments, world).value_or(usual_look(world, walker.symbols));
    if (pictured) check_picture_size(world.size().cells(), most_pictured_cells, "cells");
    const Walk walk = search::diagonal_walk(world);
    const std::string length = length_text(walk.outcome == Outcome::found ? walk.length() : -1, true);
    const ChosenTask chosen(walker.name, arguments, console);
    const std::string sentence =
        replace_all(chosen.task().level().wording.sentences.at(walk.outcome), name_of(Hole::steps), length);
    if (pictured)
        show_pictures(pictures_of(chosen.task(), world, walk, sentence, look, arguments), arguments, console);
    if (arguments.has("steps")) {
        console.out << length << '\n';
    } else if (arguments.has("json")) {
        write_walk_json(console.out, walker.name, world, walk, walker.count_of(walk), JsonExtras::length);
    } else {
        write_opening(console.out, chosen.task(), sentence);
        write_map(console.out, {world, &walk}, look);
    }
    return Status::ok;
}

}  // namespace

Command shortest_path_command(const Walker& walker) {
    Command command = walker_command(walker);
    command.options.insert(command.options.end(),
                           {{"scenario", "FILE", "Answer every query of this Moving AI scenario"},
                            {"diagonal", "", "Allow diagonal steps, without cutting corners"},
                            jobs_option});
    command.example = "mazewalk shortest-path --scenario arena.map.scen arena.map";
    command.run = [&walker, as_any_walker = command.run](const Arguments& arguments, Console& console) {
        if (arguments.has("scenario")) return answer_scenario(arguments, console);
        return arguments.has("diagonal") ? answer_diagonally(walker, arguments, console)
                                         : as_any_walker(arguments, console);
    };
    return command;
}

}  // namespace mazewalk::cli
