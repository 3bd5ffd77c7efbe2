#include "cli/commands/commands.hpp"
#include "cli/options/common_options.hpp"
#include "cli/options/exercise_option.hpp"
#include "cli/options/pictures.hpp"
#include "cli/options/world_input.hpp"
#include "exercise/report.hpp"
#include "read/scenario.hpp"
#include "search/diagonal_search.hpp"
#include "search/lengths.hpp"
#include "support/format.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

namespace mazewalk::cli {
namespace {

std::string length_text(double length, bool diagonal) {
    return diagonal && length >= 0 ? formatted("{:.8f}", length)
                                   : std::to_string(static_cast<std::int64_t>(length));
}

Status answer_scenario(const Arguments& arguments, Console& console) {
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
    for (const double length : search::route_lengths(world, queries, diagonal, jobs))
        console.out << length_text(length, diagonal) << '\n';
    return Status::ok;
}

void write_diagonal_json(Sink& out, const Walker& walker, Size size, const std::vector<Position>& route) {
    Json path = Json::array();
    for (const Position at : route) path.add(Json::array_of(std::array{at.row, at.column}));
    Json json = Json::object();
    json.set("walker", walker.name)
        .set("outcome", route.empty() ? "no-path" : "found")
        .set("steps", route.empty() ? Json() : Json(static_cast<std::int64_t>(route.size()) - 1))
        .set("rows", size.rows)
        .set("columns", size.columns)
        .set("path", std::move(path))
        .set("length", route.empty() ? Json() : Json(search::length_of(route)));
    out << json.text() << '\n';
}

Status answer_diagonally(const Walker& walker, const Arguments& arguments, Console& console) {
    arguments.allow_one_of({"steps", "json"});
    const World world = load_world_for(walker, arguments.file(), arguments, console).world;
    const Look look = look_of(arguments, world).value_or(usual_look(world, walker.symbols));
    const std::vector<Position> route = search::DiagonalSearch(world).route(
        *world.start, world.goal_count() == 1 ? world.first_goal() : std::nullopt);
    const std::string length = length_text(route.empty() ? -1 : search::length_of(route), true);
    if (arguments.has("steps")) {
        console.out << length << '\n';
    } else if (arguments.has("json")) {
        write_diagonal_json(console.out, walker, world.size(), route);
    } else {
        Walk marks(world);
        for (const Position at : route) marks.marked.insert(world.cell(at));
        const ChosenTask chosen(walker.name, arguments, console);
        const std::string& sentence =
            chosen.task().level().wording.sentences.at(route.empty() ? Outcome::no_path : Outcome::found);
        write_opening(console.out, chosen.task(), replace_all(sentence, name_of(Hole::steps), length));
        write_map(console.out, {world, &marks}, look);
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
        if ((arguments.has("scenario") || arguments.has("diagonal")) && wants_pictures(arguments))
            throw Error("--scenario and --diagonal have no pictures; leave one of the options out");
        if (arguments.has("scenario")) return answer_scenario(arguments, console);
        return arguments.has("diagonal") ? answer_diagonally(walker, arguments, console)
                                         : as_any_walker(arguments, console);
    };
    return command;
}

}  // namespace mazewalk::cli
