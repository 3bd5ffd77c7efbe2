#include "exercises/old/buggle_runs.hpp"

#include <random>

#include "exercises/buggles/java_files.hpp"
#include "exercises/old/verdicts.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

/// The JVM holds each world to the exercise's limits itself. These stop a JVM that has been kept from that.
sandbox::Limits jvm_limits(sandbox::Limits limits, std::int64_t most_moves) {
    constexpr std::int64_t for_all_worlds_ms = 10'000;
    constexpr std::int64_t for_starting_ms = 3000;
    constexpr std::int64_t for_a_move_ms = 2;
    limits.cpu_ms += for_all_worlds_ms + for_a_move_ms * most_moves;
    limits.idle_ms += for_starting_ms;
    limits.memory_bytes += 128 * sandbox::mebibyte;
    limits.output_bytes += 16 * sandbox::mebibyte;
    limits.processes = std::max(limits.processes, sandbox::Limits().processes);
    return limits;
}

buggle::Log log_of_a_dead_jvm(const sandbox::RunResult& result, const sandbox::Limits& limits) {
    if (result.verdict == sandbox::Verdict::exited) return {.ending = buggle::Ending::exit};
    return {.stopped_by = mistake_for(result, limits)};
}

}  // namespace

void run_buggle(Program& program, const std::vector<BuggleOrder>& orders, const BuggleRuns& runs) {
    // Java's library sets itself up as it is first used, in whichever world that is.
    constexpr std::int64_t least_cpu_ms = 300;
    const std::int64_t cpu_ms = std::max(program.limits().cpu_ms, least_cpu_ms);
    const buggle::LogReader reader(*program.buggle_sources());
    std::random_device device;
    for (std::size_t next = 0; next < orders.size();) {
        const std::string key = formatted("{:08x}{:08x}", device(), device());
        std::string input = buggle::opening_order(key, {cpu_ms, runs.with_sites, runs.prints != nullptr});
        std::vector<std::size_t> sent;
        std::int64_t most_moves = 0;
        for (; next < orders.size(); ++next) {
            if (!runs.is_wanted(next)) continue;
            sent.push_back(next);
            input += buggle::order_for(*orders[next].world, orders[next].moves);
            most_moves = std::max(most_moves, orders[next].moves);
        }
        if (sent.empty()) return;

        const sandbox::Limits limits = jvm_limits(program.limits(), most_moves);
        const sandbox::RunResult result = program.run(0, {.input = std::move(input), .limits = limits}, {});
        const std::optional<std::vector<std::string_view>> logs = buggle::logs_in(result.output, key);
        if (!logs)
            throw Error(formatted(
                "Java does not start in the sandbox; install {}, and check the exercise's limits\n{}",
                jdk_package, trim_right(printable_lines((result.output + result.errors).substr(0, 1000)))));
        if (runs.prints != nullptr) *runs.prints += result.errors;

        // A world is blamed for the end of a JVM only if it had that JVM to itself.
        if (logs->empty()) runs.take(sent[0], log_of_a_dead_jvm(result, limits));
        const std::size_t done = std::clamp<std::size_t>(logs->size(), 1, sent.size());
        for (std::size_t i = 0; i < std::min(done, logs->size()); ++i)
            runs.take(sent[i], reader.read((*logs)[i]).value_or(buggle::Log()));
        next = sent[done - 1] + 1;
    }
}

}  // namespace mazewalk
