#include "cli/commands/world_input.hpp"

#include <algorithm>

#include "cli/terminal/input.hpp"
#include "exercises/walks/answer/answer.hpp"
#include "maze/read/read_world.hpp"
#include "maze/render/names.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk::cli {
namespace {

void require_start_and_goal(const Walker& walker, const ParsedWorld& parsed, Warnings& warnings) {
    const World& world = parsed.world;
    if (!world.start && parsed.family == Family::buggles)
        throw InputError(0,
                         "the buggle starts at (1, 1), the bottom left, but that cell is blocked; free it, "
                         "draw the buggle elsewhere as >, or pass --start ROW,COLUMN");
    if (!world.start && world.goal_count() == 0)
        throw InputError(0,
                         "the world has no start and no goal; mark them with S and E, or pass --start "
                         "ROW,COLUMN and --goal ROW,COLUMN");
    if (!world.start)
        throw InputError(0, "the world has no start; mark one with S, or pass --start ROW,COLUMN");
    if (world.goal_count() == 0)
        throw InputError(0, walker.symbols == Symbols::buggles
                                ? "the world has no bagel; add one as o, or pass --goal ROW,COLUMN"
                                : "the world has no end; mark one with E, or pass --goal ROW,COLUMN");
    if (walker.needs_one_goal && world.goal_count() > 1)
        warnings.push_back({0, formatted("{} needs one end, and takes the first of the {}, at {}",
                                         walker.name, world.goal_count(), row_column(*world.first_goal()))});
}

std::optional<Position> position_of(const Arguments& arguments, std::string_view name) {
    const std::optional<std::string> typed = arguments.text(name);
    if (!typed) return std::nullopt;
    std::vector<std::int64_t> numbers;
    for (const std::string_view word : split_words(*typed, ", ()"))
        numbers.push_back(parse_integer(word).value_or(-1));
    if (numbers.size() != 2 || std::ranges::min(numbers) < 0 || std::ranges::max(numbers) > INT32_MAX)
        throw Error(
            formatted("--{} is {}; give ROW,COLUMN, from 0 at the top left", name, in_quotes(*typed)));
    return Position{static_cast<int>(numbers[0]), static_cast<int>(numbers[1])};
}

ParsedWorld load(const Walker* walker, ReadOptions options, const std::string& path,
                 const Arguments& arguments, Console& console) {
    options.size = arguments.size();
    options.format = arguments.text("format").value_or("");
    options.start = position_of(arguments, "start");
    options.goal = position_of(arguments, "goal");
    if (arguments.has("legend")) options.legend = Legend(*arguments.text("legend"));
    options.reads_as_scanf = arguments.is_level_flag;
    Input input(path, "a world", console);
    return input.read([&](ByteSource source, Warnings& warnings) {
        try {
            ParsedWorld parsed = read_world(std::move(source), options, warnings);
            if (walker != nullptr) require_start_and_goal(*walker, parsed, warnings);
            return parsed;
        } catch (const InputError&) {
            input.warn(warnings);  // How the file was read may be the cause.
            throw;
        }
    });
}

}  // namespace

std::vector<Option> with_world_options(std::vector<Option> own) {
    own.push_back(
        {"size", "N", "The map's size, if the file is only numbers: N or ROWSxCOLUMNS (default: 5)"});
    own.push_back({"format", format_choices(), "Read the file in this format, whatever it looks like"});
    own.push_back(
        {"legend", "ROLES", "Say what a grid's characters are, as in 'block=*,floor=O.,start=A,goal=F'"});
    own.push_back({"start", "ROW,COLUMN", "Start here; rows and columns count from 0 at the top left"});
    own.push_back({"goal", "ROW,COLUMN", "Make this the only goal"});
    return own;
}

ParsedWorld load_world(const std::string& path, const Arguments& arguments, Console& console) {
    return load(nullptr, {}, path, arguments, console);
}

ParsedWorld load_world_for(const Walker& walker, const std::string& path, const Arguments& arguments,
                           Console& console) {
    return load(&walker, {}, path, arguments, console);
}

ParsedWorld load_world_for(const Task& task, const std::string& path, const Arguments& arguments,
                           Console& console) {
    return load(task.walker(), arguments.has("exercise") ? read_options_for(task.exercise()) : ReadOptions(),
                path, arguments, console);
}

std::optional<Look> look_of(const Arguments& arguments, const World& world) {
    const std::optional<std::string> name = arguments.text("render");
    if (!name) return std::nullopt;
    if (name == "drawn") return Look::drawn;
    if (world.has_thin_walls())
        throw Error(formatted("--render {} cannot show this world's thin walls; use --render drawn", *name));
    return name == "plain" ? Look::plain : Look::brackets;
}

void print_walk(const Task& task, const World& world, const Walk& walk, std::optional<Look> look,
                const Arguments& arguments, Console& console) {
    const Walker& walker = *task.walker();
    if (arguments.has("steps")) {
        console.out << walker.count_of(walk).value_or(-1) << '\n';
    } else if (arguments.has("json")) {
        write_walk_json(console.out, walker.name, world, walk, walker.count_of(walk), walker.json_extras);
    } else {
        write_report(console.out, task, world, &walk, look);
        if (const std::optional<std::string> count = count_left_unsaid(task, walk)) console.note(*count);
    }
}

void hint_at_more_moves(const Task& task, Console& console) {
    console.hint(formatted("the {} moves ran out; pass --moves all to let the buggle finish",
                           task.level().rules.moves));
}

}  // namespace mazewalk::cli
