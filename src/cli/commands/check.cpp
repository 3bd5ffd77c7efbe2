
#include "cli/commands/commands.hpp"
#include "cli/commands/options.hpp"
#include "cli/commands/world_input.hpp"
#include "cli/terminal/console.hpp"
#include "cli/terminal/input.hpp"
#include "exercises/built_in.hpp"
#include "exercises/walks/answer/answer.hpp"
#include "exercises/walks/diagnose/diagnosis.hpp"
#include "exercises/walks/sample.hpp"
#include "grader/report/feedback.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk::cli {
namespace {

/// Naming tries about a hundred wrong walks, which is too slow for a huge world.
constexpr std::int64_t most_diagnosed_cells = 250'000;

std::vector<std::string_view> checkable_names() {
    std::vector<std::string_view> names = {show_name};
    for (const Walker& walker : walkers()) names.push_back(walker.name);
    return names;
}

std::string_view command_named(std::string_view name) {
    if (const std::optional<std::string_view> command = level_command(parse_integer(name).value_or(-1)))
        return *command;
    if (const Walker* walker = find_walker(name)) return walker->name;
    if (name == show_name) return show_name;
    throw Error(formatted("check knows no walker {}; did you mean {}?", in_quotes(name),
                          nearest(name, checkable_names())));
}

bool accepts_any_route(const Task& task) {
    return task.walker() != nullptr && task.walker()->is_optimal;
}

std::string named_faults(const Sample& sample) {
    std::string text;
    for (const Mistake& mistake : Diagnosis(std::array{&sample}).mistakes_in(sample))
        text += formatted("Fault: {}\n{}", headline_of(mistake), details_of(mistake));
    return text;
}

std::string explain(const Sample& sample) {
    if (sample.is_exact()) return "";
    std::string text;
    if (accepts_any_route(sample.task()) && !sample.has_right_map())
        text = formatted("Fault: {}\nAny shortest route is right, and 'expected' shows just one.\n",
                         flaw_in_route(sample));
    else if (sample.world().size().cells() > most_diagnosed_cells)
        text = "The output is wrong.\n";
    else
        text = named_faults(sample);
    return formatted("{}\n{}\n{}{}", text, side_by_side(sample.expected().text, sample.actual().text),
                     key_to_side_by_side, sample.task().notation());
}

std::string right_output(const Task& task, const ParsedWorld& parsed) {
    if (task.walker() != nullptr) return report_text(task, parsed.world);
    Sink out;
    write_shown(out, task, parsed);
    return out.take();
}

Status check(const Arguments& arguments, Console& console) {
    if (arguments.operands.size() < 2)
        throw Error(
            "check needs a walker and a world, as in: ./a1 -level 2 < test0.txt | mazewalk check "
            "simple-directions test0.txt");
    if (arguments.file(1) == "-" && arguments.file(2) == "-")
        throw Error("standard input holds the output to check; give the world as a file");
    if (exercise_of(arguments, console).own_base != nullptr) return check_own(arguments, console);
    for (const char* option : {"reference", "run", "suite"})
        if (arguments.has(option))
            throw Error(formatted("check takes --{} only in a teacher's own exercise; leave it out", option));
    const ChosenTask chosen(command_named(arguments.operands[0]), arguments, console);
    const Task task = chosen.task();
    const ParsedWorld parsed = load_world_for(task, arguments.file(1), arguments, console);
    const std::string expected = right_output(task, parsed);
    const std::string bytes =
        Input(arguments.file(2), "the program's output", console).read_bytes(2 * expected.size() + (1 << 20));
    if (bytes == expected) return Status::ok;

    const std::string actual = without_byte_order_mark(bytes);
    std::string text =
        actual == bytes
            ? ""
            : "The output was saved with a byte-order mark, or as UTF-16, as PowerShell's > does.\n";
    if (accepts_any_route(task) || (parsed.world.size().cells() <= most_diagnosed_cells &&
                                    (task.walker() != nullptr || is_level_one(parsed))))
        text += explain(Sample(question_for(task, parsed.world), actual));
    else if (actual != expected)
        text += "The output is wrong.\n\n" + side_by_side(expected, actual);
    console.out << coloured_for_terminal(text);
    return text.empty() ? Status::ok : Status::failed;
}

}  // namespace

Command check_command() {
    std::vector<Option> options = reference_options();
    options.insert(options.end(), {moves_option, hand_option});
    return {.name = "check",
            .summary = "Compare a program's output with the right one, and name the mistake",
            .description =
                "WALKER is a subcommand such as simple-directions, or the number of a level. WORLD\n"
                "is the file that your program read. Its output comes from OUTPUT or from\n"
                "standard input. If that output is right, nothing is printed.",
            .operands = "WALKER WORLD [OUTPUT]",
            .most_operands = 3,
            .first_operands = checkable_names(),
            .options = with_world_options(std::move(options)),
            .example = "./a1 -level 2 < test0.txt | mazewalk check simple-directions test0.txt",
            .run = check};
}

}  // namespace mazewalk::cli
