#include "grade/reproduce.hpp"

#include "exercise/built_in.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {

std::string command_for(const Trial& trial, Program& program) {
    const TestCase& test = *trial.test;
    const Task& task = test.question->task;
    const Level& level = task.level();
    const auto [build, run] = program.shell_commands(test.size);
    std::string command = formatted(
        "{}printf {} > failing.txt && timeout {} {}{} < failing.txt", build.empty() ? "" : build + " && ",
        shell_word(replace_all(task.input(test.world()), "\n", "\\n")), 2 + program.limits().cpu_ms / 1000,
        run, level.number > 0 ? formatted(" -level {}", level.number) : "");
    if (trial.result.verdict == sandbox::Verdict::output) return command + " | head -c 2000";
    // `check` is added only where it would give the same advice without the teacher's files.
    if (!trial.has_ended() || !test.question->follows_rules || trial.standing == Standing::carried ||
        !task.is_as_built_in())
        return command;
    return command + formatted(" | mazewalk check {} failing.txt{}", level.command,
                               test.size != built_in(task.exercise().name)->size
                                   ? formatted(" --size {}", test.size)
                                   : "");
}

}  // namespace mazewalk
