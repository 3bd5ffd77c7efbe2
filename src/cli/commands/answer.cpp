
#include "cli/commands/commands.hpp"
#include "cli/commands/grade/options.hpp"
#include "cli/terminal/input.hpp"
#include "exercises/built_in.hpp"
#include "exercises/marking.hpp"
#include "grader/report/feedback.hpp"
#include "support/format.hpp"
#include "support/line_reader.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk::cli {
namespace {

constexpr std::size_t most_input_bytes = 64 << 20;

own::Test test_named_by(const Arguments& arguments, own::Answers& answers, Console& console) {
    const std::vector<Level>& levels = answers.exercise().levels;
    const std::int64_t number = parse_integer(arguments.file(0)).value_or(0);
    if (number < 1 || number > std::ssize(levels))
        throw Error(formatted("this exercise has no level {}; give a number from 1 to {}",
                              in_quotes(arguments.file(0)), levels.size()));
    Input input(arguments.file(1), "an input", console);
    return input.read([&](const ByteSource&, Warnings&) {
        const std::string bytes = input.read_bytes(most_input_bytes + 1);
        if (bytes.size() > most_input_bytes)
            throw InputError(0, formatted("this is over the limit of {} MiB; use a smaller input",
                                          most_input_bytes >> 20));
        return answers.test_on_input(number - 1, decoded_text(bytes));
    });
}

Status answer(const Arguments& arguments, Console& console) {
    OwnExercise chosen(arguments, console);
    console.out << test_named_by(arguments, chosen.answers, console).expected;
    return Status::ok;
}

Settings own_settings(const Arguments& arguments, Console& console) {
    Settings settings = settings_of(arguments, default_exercise(), console);
    if (settings.exercise.own_base == nullptr)
        throw Error(
            R"(answer is for a teacher's own exercise; pass --exercise FILE, with base = "route" or "plain" in the file)");
    return settings;
}

}  // namespace

OwnExercise::OwnExercise(const Arguments& arguments, Console& console)
    : settings(own_settings(arguments, console)), answers(settings, [&](const os::Path& path, Helper role) {
          if (!host && !host.emplace(std::nullopt).caveat().empty()) console.warn(host->caveat());
          return opener_for(*host, settings)(path, role);
      }) {}

std::vector<Option> reference_options() {
    std::vector<Option> options = marking_options();
    std::erase_if(options, [](const Option& option) {
        return !is_word_of(option.name, "exercise reference run suite");
    });
    return options;
}

Status check_own(const Arguments& arguments, Console& console) {
    OwnExercise chosen(arguments, console);
    const own::Test test = test_named_by(arguments, chosen.answers, console);
    const std::string output = without_byte_order_mark(
        Input(arguments.file(2), "the program's output", console).read_bytes(most_input_bytes));
    const own::Verdict verdict = chosen.answers.verdict_on(test, output);
    if (verdict.mistakes().empty()) return Status::ok;
    std::string text;
    for (const Mistake& mistake : verdict.mistakes())
        text += formatted("Fault: {}\n{}", headline_of(mistake), details_of(mistake));
    const own::Marker& marker = chosen.answers.marker(test.level);
    Advice advice{.expected =
                      verdict.assessment.mistakes.empty() ? *verdict.assessment.tidied : test.expected};
    if (!verdict.assessment.mistakes.empty()) marker.illustrate({test, verdict.assessment}, advice);
    console.out << coloured_for_terminal(formatted("{}{}\n{}{}\n{}{}", text, indented(advice.explanation, ""),
                                                   advice.drawing.empty() ? "" : advice.drawing + '\n',
                                                   side_by_side(advice.expected, output), key_to_side_by_side,
                                                   marker.notation()));
    return Status::failed;
}

Command answer_command() {
    return {.name = answer_name,
            .summary = "Print a right output in a teacher's own exercise",
            .description =
                "LEVEL is the number of one of the exercise's levels, and FILE is an input in its\n"
                "format. 'mazewalk -level LEVEL --exercise FILE' does the same.",
            .operands = "LEVEL [FILE]",
            .most_operands = 2,
            .options = reference_options(),
            .example = "mazewalk answer 1 --exercise labyrinth.toml < maze.txt",
            .run = answer};
}

}  // namespace mazewalk::cli
