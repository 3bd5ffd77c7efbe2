#include "exercises/old/reproduce.hpp"

#include "exercises/built_in.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

std::string command_to_save(const Task& task, const World& world) {
    return formatted("printf {} > failing.txt", shell_word(replace_all(task.input(world), "\n", "\\n")));
}

}  // namespace

std::string command_for_buggle(const Task& task, const World& world, std::int64_t moves, Program& program) {
    return formatted("{} && mazewalk {} {}{} --trace failing.txt", command_to_save(task, world),
                     task.level().command, program.shell_commands(0).run,
                     moves == task.walker()->moves ? "" : formatted(" --moves {}", moves));
}

std::string command_for(const Trial& trial, Program& program) {
    const TestCase& test = *trial.test;
    const Task& task = test.question->task;
    const Level& level = task.level();
    const auto [build, run] = program.shell_commands(test.size);
    std::string command =
        formatted("{}{} && timeout {} {}{} < failing.txt", build.empty() ? "" : build + " && ",
                  command_to_save(task, test.world()), 2 + program.limits().cpu_ms / 1000, run,
                  level.number > 0 ? formatted(" -level {}", level.number) : "");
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
