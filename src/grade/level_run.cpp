#include "grade/level_run.hpp"

#include "grade/verdicts.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

constexpr std::size_t kept_breakdown_bytes = 2000;
constexpr std::size_t most_kept_bytes = 16 << 20;
constexpr int hangs_before_impatience = 2;

/// Where the right map is in a look that mazewalk does not know, any output may be a try.
bool tries_a_walk(const Sample& sample) {
    if (sample.task().walker() == nullptr || sample.expected().map.cells.empty())
        return !trim(sample.actual().text).empty();
    return sample.actual().steps() > 0 || shows_a_walk(sample.task(), sample.world(), sample.actual().map);
}

}  // namespace

LevelRun run_level(const LevelContext& context) {
    LevelRun run;
    Parts all_parts;
    for (const auto& [part, marks] : context.level.task.level().parts) all_parts.insert(part);
    std::set<std::string_view> given_up;
    std::size_t kept_bytes = 0;
    int hangs = 0;
    for (const TestCase& test : context.level.tests) {
        if (!context.program.is_resizable() && test.size != context.plan().base_size) continue;
        run.tests.push_back(&test);
        if (given_up.contains(test.group)) continue;
        if (!context.program.is_built(test.size)) {
            run.unbuilt.push_back(&test);
            run.wrong_parts[test.group] = all_parts;
            continue;
        }
        // While every run has hung, the other groups get only a short try.
        Invocation invocation = test.invocation();
        invocation.impatient =
            hangs >= hangs_before_impatience && hangs == std::ssize(run.breakdowns) && run.samples.empty();
        sandbox::RunResult result = context.program.run(context.lane, invocation, {});

        if (result.verdict != sandbox::Verdict::exited) {
            // The group is lost, and another run would cost the whole limit again.
            if (result.verdict != sandbox::Verdict::crashed) given_up.insert(test.group);
            hangs += is_hang(result.verdict) ? 1 : 0;
            run.cut_short = run.cut_short || (invocation.impatient && is_hang(result.verdict));
            run.wrong_parts[test.group] = all_parts;
            result.output = result.output.substr(0, kept_breakdown_bytes);
            result.errors = std::string();
            run.tries_a_walk = run.tries_a_walk || tries_a_walk(Sample(test.question, result.output));
            run.breakdowns.push_back({&test, std::move(result)});
            continue;
        }
        run.left_processes = run.left_processes || result.left_behind > 0;
        if (result.code != 0 && !run.exit_status) run.exit_status = result.code;
        if (!test.also_right.empty() && result.output == test.also_right) result.output = *test.teachers;
        Sample sample(test.question, std::move(result.output));
        run.tries_a_walk = run.tries_a_walk || tries_a_walk(sample);
        if (Parts wrong = sample.wrong_parts(); !wrong.empty()) run.wrong_parts[test.group].merge(wrong);
        kept_bytes += sample.actual().text.size();
        if (kept_bytes > most_kept_bytes && !sample.is_exact()) continue;
        run.samples.push_back(std::move(sample));
        run.sampled.push_back(&test);
    }
    return run;
}

}  // namespace mazewalk
