#include "cli/run.hpp"

#include <algorithm>
#include <csignal>
#include <new>

#include "cli/commands/commands.hpp"
#include "cli/commands/options.hpp"
#include "cli/help.hpp"
#include "cli/output_guard.hpp"
#include "exercises/built_in.hpp"
#include "grader/sandbox/sandbox.hpp"
#include "support/format.hpp"
#include "support/os/interrupt.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk::cli {
namespace {

bool names_an_own_exercise(const std::vector<std::string>& words, Console& console) {
    constexpr std::string_view flag = "--exercise";
    Arguments arguments;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (words[i] == flag && i + 1 < words.size()) arguments.options["exercise"] = words[i + 1];
        if (words[i].starts_with(std::string(flag) + '='))
            arguments.options["exercise"] = words[i].substr(flag.size() + 1);
    }
    return arguments.has("exercise") && exercise_of(arguments, console).own_base != nullptr;
}

/// `-level K` is that level's subcommand, as quiet as a student's program. Returns whether it was there.
bool expand_level(std::vector<std::string>& words, Console& console) {
    const auto flag = std::ranges::find_if(words, [](const std::string& word) {
        return word == "-level" || word == "--level" || word.starts_with("--level=");
    });
    if (flag == words.end() || !words[0].starts_with('-')) return false;
    const bool separate = !contains(*flag, '=') && flag + 1 != words.end();
    const std::string typed = separate ? flag[1] : flag->substr(flag->find('=') + 1);
    words.erase(flag, flag + (separate ? 2 : 1));
    if (names_an_own_exercise(words, console)) {
        words.insert(words.begin(), {std::string(answer_name), "-q", typed});
        return true;
    }
    const std::optional<std::string_view> command = level_command(parse_integer(typed).value_or(0));
    if (!command) throw Error("-level needs the number of a level; give 1, 2, 3 or 4");
    words.insert(words.begin(), {std::string(*command), "-q"});
    return true;
}

Status run_without_subcommand(std::string_view word, Console& console) {
    if (word == "--version")
        console.out << "mazewalk " MAZEWALK_VERSION "\n";
    else if (word == "--help" || word == "-h")
        write_program_help(console.out, all_commands());
    else
        throw Error(formatted("{} cannot come first; did you mean {}? Other options go after the subcommand",
                              in_quotes(word), nearest(word, {"-level", "--help", "--version"})));
    return Status::ok;
}

Status dispatch(std::vector<std::string> words, Console& console) {
    if (words.empty()) throw Error("no subcommand given; 'mazewalk --help' lists them");
    const bool is_level_flag = expand_level(words, console);
    if (words[0] == "help")
        words = words.size() > 1 ? std::vector<std::string>{words[1], "--help"}
                                 : std::vector<std::string>{"--help"};
    if (words[0].starts_with('-')) return run_without_subcommand(words[0], console);

    const Command command = find_command(words[0]);
    Arguments arguments = parse_arguments(command, std::span(words).subspan(1));
    arguments.is_level_flag = is_level_flag;
    console.quiet = arguments.has("quiet");
    if (arguments.has("help")) {
        write_command_help(console.out, command);
        return Status::ok;
    }
    guard_outputs(command, arguments);
    return command.run(arguments, console);
}

}  // namespace

int run(std::vector<std::string> words) {
    // A closed pipe or a file size limit should be an error with a message, not a silent death.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    if (words.size() == 1 && words[0] == sandbox::supervisor_flag) sandbox::supervise();
    try {
        if (sandbox::is_run_by_a_submission())
            throw Error("mazewalk gives no answers to a program that is being marked");
        Console console;
        const Status status = dispatch(std::move(words), console);
        console.out.flush();
        return static_cast<int>(status);
    } catch (const os::Interrupted&) {
        os::die_of_interrupt();
    } catch (const std::bad_alloc&) {
        Console::error("out of memory; use a smaller world or a larger machine");
    } catch (const std::exception& error) {
        Console::error(error.what());
    }
    return static_cast<int>(Status::error);
}

}  // namespace mazewalk::cli
