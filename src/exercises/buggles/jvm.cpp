#include <random>

#include "exercises/buggles/java_files.hpp"
#include "exercises/buggles/log.hpp"
#include "grader/languages/java/java.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk::buggle {
namespace {

/// The text of each whole log in the output. Nothing if the JVM was never ready.
std::optional<std::vector<std::string_view>> logs_in(std::string_view output, std::string_view key) {
    std::vector<std::string_view> logs;
    for (const std::string_view line : split_lines(output.substr(0, output.rfind('\n') + 1)))
        if (line.starts_with(key)) logs.push_back(line.substr(key.size()));
    if (logs.empty() || logs[0] != "ready") return std::nullopt;
    logs.erase(logs.begin());
    return logs;
}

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

}  // namespace

std::string text_of(const Order& given) {
    const World& world = *given.world;
    constexpr unsigned bagel_bit = 16;
    const Size size = world.size();
    std::string order =
        formatted("{} {} {} {} {} ", given.moves, size.rows, size.columns,
                  world.start->row * size.columns + world.start->column, index_of(world.heading));
    for_each_position(size, [&](Position at) {
        unsigned bits = world.is_goal(at) ? bagel_bit : 0;
        for (const Direction side : clockwise)
            bits |= world.can_step(world.cell(at), side) ? 0 : 1U << index_of(side);
        order += static_cast<char>('@' + bits);
    });
    return order + '\n';
}

std::vector<Run> run_in_one_jvm(Program& program, std::span<const Order> orders, RunOptions options) {
    // Java's library sets itself up as it is first used, in whichever world that is.
    constexpr std::int64_t least_cpu_ms = 300;
    std::random_device device;
    const std::string key = formatted("{:08x}{:08x}", device(), device());
    std::string input = formatted("{} {} {} {}\n", key, std::max(program.limits().cpu_ms, least_cpu_ms),
                                  options.with_sites, options.keeps_prints);
    for (const Order& order : orders) input += text_of(order);

    const sandbox::Limits limits =
        jvm_limits(program.limits(), std::ranges::max(orders, {}, &Order::moves).moves);
    const Run whole = program.run(0, {.input = std::move(input), .limits = limits}, {});
    const std::optional<std::vector<std::string_view>> logs = logs_in(whole.output, key);
    if (!logs)
        throw Error(formatted(
            "Java does not start in the sandbox; install {}, and check the exercise's limits\n{}",
            jdk_package, trim_right(printable_lines((whole.output + whole.errors).substr(0, 1000)))));

    std::vector<Run> runs;
    for (const std::string_view log : std::span(*logs).first(std::min(logs->size(), orders.size())))
        runs.push_back({.output = std::string(log)});
    // A world is blamed for the end of a JVM only if it had that JVM to itself.
    if (runs.empty()) runs.push_back({whole.verdict, whole.code});
    if (options.keeps_prints) runs[0].errors = whole.errors;
    return runs;
}

}  // namespace mazewalk::buggle
