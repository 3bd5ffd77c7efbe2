#include "cli/commands/commands.hpp"
#include "cli/commands/options.hpp"
#include "cli/commands/pictures.hpp"
#include "cli/commands/world_input.hpp"
#include "exercises/buggles/film.hpp"
#include "exercises/buggles/finding.hpp"
#include "exercises/buggles/java_files.hpp"
#include "exercises/exercise.hpp"
#include "grader/intake/archives.hpp"
#include "grader/languages/program_files.hpp"
#include "grader/languages/toolchain.hpp"
#include "grader/report/feedback.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk::cli {
namespace {

std::unique_ptr<Toolchain> buggle_class_at(const std::string& path, const Task& task) {
    if (!std::filesystem::exists(path)) throw Error(formatted("--program {} does not exist", path));
    const Files files = with_archives_opened(program_at(path)).files;
    const JavaClasses& wanted = *task.exercise().java;
    if (!buggle_files_among(files, wanted))
        throw Error(formatted("--program {} has no class for {}; give the Java file with {} or {}", path,
                              task.level().command, wanted.world, wanted.buggle));
    return take_buggle_class(files, task.exercise());
}

std::string ending_text(const buggle::Replay& replay, const SourceFiles& sources) {
    constexpr std::size_t most_calls = 5;
    const Mistake mistake = buggle::bad_ending(replay).mistake;
    std::string text =
        formatted("the run ended early: {}\n{}", headline_of(mistake), indented(details_of(mistake)));
    const buggle::Site& site = replay.log().last_site;
    for (std::size_t i = 0; i < std::min(site.size(), most_calls); ++i)
        if (i == 0 || site[i] != site[i - 1])
            text += formatted("  {}\n", line_text(quoted(sources, site[i].place)));
    return std::string(trim_right(text));
}

}  // namespace

Status run_program(const Task& task, const World& world, std::optional<Look> look, const Arguments& arguments,
                   Console& console) {
    constexpr std::int64_t most_cells = 10'000;
    if (world.size().cells() > most_cells)
        throw Error(formatted("--program takes a world of at most {} cells; use a smaller one", most_cells));
    std::unique_ptr<Toolchain> toolchain = buggle_class_at(*arguments.text("program"), task);
    const sandbox::Host host(isolation_of(arguments));
    if (!host.caveat().empty()) console.warn(host.caveat());
    const std::unique_ptr<Program> program =
        sandboxed_program(host, sandbox::Author::student, std::move(toolchain), task.exercise().limits, 1);
    if (!program->is_built(0)) {
        const Build& build = program->built(0);
        Console::error(formatted("{}{}{}", text_of(build.failure),
                                 build.messages.empty() ? "" : "; javac says:\n",
                                 trim_right(build.messages)));
        return Status::failed;
    }

    const Run run =
        buggle::run_in_one_jvm(*program, std::array{buggle::Order{&world, buggle::moves_in(task, world)}},
                               {.with_sites = wants_pictures(arguments), .keeps_prints = true})[0];
    if (!run.errors.empty()) console.note(trim_right(printable_lines(run.errors)));
    const buggle::Replay replay(world, buggle::log_of(run, *program), task.walk(world)->route);
    const buggle::Shown left = as_a_walk(task, replay);
    const SourceFiles& sources = program->sources();
    if (wants_pictures(arguments))
        show_pictures(pictures_of(task, replay, left, sources, look.value_or(task.look(world)), arguments),
                      arguments, console);
    print_walk(task, left.world, left.walk, look, arguments, console);

    if (left.walk.outcome == Outcome::out_of_moves && replay.is_still_busy() &&
        task.level().rules.moves != all_moves)
        hint_at_more_moves(task, console);
    if (const std::optional<std::size_t> action = replay.first_forbidden())
        console.warn(
            formatted("{} fails a test under grade", forbidden_action(replay, *action).mistake.name));
    if (replay.log().ending == buggle::Ending::done) return Status::ok;
    console.out.flush();
    Console::error(ending_text(replay, sources));
    return Status::failed;
}

}  // namespace mazewalk::cli
