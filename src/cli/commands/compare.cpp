#include "cli/commands/commands.hpp"
#include "cli/commands/options.hpp"
#include "cli/commands/world_input.hpp"
#include "exercises/comparison.hpp"
#include "maze/render/names.hpp"
#include "support/format.hpp"

namespace mazewalk::cli {
namespace {

void compare_on_one(const Arguments& arguments, Console& console) {
    for (const std::string_view name : {"density", "seed"})
        if (arguments.has(name)) throw Error(formatted("--{} is for generated worlds; add --random N", name));
    const World world = load_world_for(optimal_walker(), arguments.file(), arguments, console).world;
    const Walk best = optimal_walker().walk(world, {});
    Sink table;
    const auto add_row = [&](std::string_view name, std::string_view outcome, std::string_view steps,
                             std::string_view excess) {
        table << formatted("{:18} {:12} {:>9} {:>12}\n", name, outcome, steps, excess);
    };
    add_row("walker", "outcome", "steps", "over optimum");
    for (const Walker& walker : walkers()) {
        if (!fits(walker, world)) continue;
        const std::optional<Walk> own =
            walker.is_optimal ? std::nullopt
                              : std::optional(walker.walk(world, with_flags(walker.rules(), arguments)));
        const Walk& walk = own ? *own : best;
        add_row(walker.name, name_of(walk.outcome),
                walker.count_of(walk) ? std::to_string(walk.steps()) : "-",
                walk.outcome == Outcome::found ? formatted("+{}", walk.steps() - best.steps()) : "-");
    }
    console.out << table.take();
}

void compare_on_many(const Arguments& arguments, Console& console) {
    if (!arguments.operands.empty()) throw Error("--random makes its own worlds; leave the file out");
    for (const std::string_view other : {"moves", "hand", "format", "legend", "start", "goal"})
        arguments.allow_one_of({"random", other});
    const std::int64_t count = *arguments.integer("random", 1, 1'000'000'000);
    const Size size = arguments.size().value_or(course_size);
    const int density = density_of(arguments);
    const std::vector<Record> records =
        compare_on_random_worlds(count, size, density, seed_of(arguments, console), jobs_of(arguments));

    const auto add_row = [&](std::string_view name, std::string_view arrives, std::string_view steps,
                             std::string_view excess, std::string_view worst) {
        console.out << formatted("{:18} {:>8} {:>11} {:>18} {:>8}\n", name, arrives, steps, excess, worst);
    };
    add_row("walker", "arrives", "mean steps", "mean over optimum", "worst");
    for (const Record& record : records) {
        const auto arrivals = static_cast<double>(record.arrivals);
        const std::string share = formatted("{:.1f}%", 100 * arrivals / static_cast<double>(count));
        if (record.arrivals == 0)
            add_row(record.walker->name, share, "-", "-", "-");
        else
            add_row(record.walker->name, share,
                    formatted("{:.1f}", static_cast<double>(record.steps) / arrivals),
                    formatted("+{:.1f}", static_cast<double>(record.excess_steps) / arrivals),
                    formatted("+{}", record.worst_excess));
    }
}

Status compare(const Arguments& arguments, Console& console) {
    (arguments.has("random") ? compare_on_many : compare_on_one)(arguments, console);
    return Status::ok;
}

}  // namespace

Command compare_command() {
    return {.name = "compare",
            .summary = "Compare every walker with the shortest route",
            .description =
                "This prints a table with a row for each walker. The optimum is the number of\n"
                "steps in a shortest route, and 'over optimum' is how many more the walker took.",
            .operands = "[FILE]",
            .options = with_world_options({{"random", "N", "Compare on N generated worlds that have a route"},
                                           density_option,
                                           seed_option,
                                           jobs_option,
                                           moves_option,
                                           hand_option}),
            .example = "mazewalk compare --random 1000 --size 10 --seed 1",
            .run = compare};
}

}  // namespace mazewalk::cli
