#include "exercises/old/trial.hpp"

#include "support/text.hpp"

namespace mazewalk {

Trial::Trial(const TestCase& tried, Program& program, int worker, bool impatient)
    : Trial(tried, program.run(worker, tried.invocation(impatient), {})) {}

Trial::Trial(const TestCase& tried, sandbox::RunResult made) : test(&tried), result(std::move(made)) {
    constexpr std::size_t kept_bytes = 2000;
    result.errors = result.errors.substr(result.errors.size() - std::min(result.errors.size(), kept_bytes));
    const Task& task = tried.question->task;
    if (!has_ended()) {
        result.output = result.output.substr(0, kept_bytes);
        for (const auto& [part, marks] : task.level().parts) wrong_parts.insert(part);
        return;
    }
    if (!tried.also_right.empty() && result.output == tried.also_right) result.output = *tried.teachers;
    sample.emplace(tried.question, result.output);
    wrong_parts = sample->wrong_parts();
    // Where the right map is in a look that mazewalk does not know, any output may be a try.
    marks_a_walk = sample->expected().map.cells.empty()
                       ? !trim(result.output).empty()
                       : shows_a_walk(task, tried.world(), sample->actual().map);
}

}  // namespace mazewalk
