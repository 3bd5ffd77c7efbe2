#include "grader/model/fault.hpp"

#include <csignal>
#include <cstring>

#include "support/format.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

std::string crash_detail(int signal) {
    switch (signal) {
        case SIGSEGV:
        case SIGBUS:
            return "Segmentation fault: your program used memory that is not its own, or recursed without "
                   "end.";
        case SIGFPE: return "Arithmetic error: your program divided by zero.";
        case SIGABRT:
            return "Your program called abort(), or a library stopped it, as happens when memory is damaged.";
        default: return formatted("Your program was ended by signal {} ({}).", signal, strsignal(signal));
    }
}

/// From the C library's last words: "a1: a1.c:7: int main(): Assertion `n > 0' failed."
std::optional<std::string_view> failed_assertion_in(const Run& run) {
    constexpr std::string_view opening = ": Assertion `";
    constexpr std::string_view closing = "' failed.\n";
    const std::string_view errors = run.errors;
    const std::size_t at = errors.rfind(opening);
    if (run.code != SIGABRT || at == std::string_view::npos || !errors.ends_with(closing))
        return std::nullopt;
    return errors.substr(0, errors.size() - closing.size()).substr(at + opening.size());
}

Mistake crash_by(const sandbox::Thrown& thrown) {
    const auto [file, line] = thrown.calls.empty() ? std::pair<std::size_t, int>() : thrown.calls[0];
    return {"crash",
            "a crash",
            formatted("Your program stopped with {}{}{}", thrown.name, thrown.message.empty() ? "." : ": ",
                      thrown.message),
            false,
            {.kind = formatted("{} {}:{}", thrown.name, file, line)}};
}

Mistake crash_in(const Run& run) {
    if (run.thrown) return crash_by(*run.thrown);
    if (const std::optional<std::string_view> assertion = failed_assertion_in(run))
        return {
            "failed-assertion", "a failed assertion",
            formatted("Your program stopped itself, because assert({}) failed.", abridged(*assertion, 200))};
    return {"crash", "a crash", crash_detail(run.code), false, {.kind = std::to_string(run.code)}};
}

std::string end_of_errors(const Run& run) {
    constexpr std::size_t most_lines = 4;
    const std::vector<std::string_view> all = split_lines(trim(run.errors));
    Lines lines;
    for (const std::string_view line : std::span(all).last(std::min(all.size(), most_lines)))
        lines.push_back(abridged(line, 200));
    return join(lines, "\n");
}

}  // namespace

Advice plain_advice(const Fault& fault) {
    constexpr std::size_t spare_bytes = 4000;
    const Case& test = *fault.smallest.test;
    const Run& run = fault.smallest.run;
    const bool went_quietly = fault.smallest.has_ended() && run.code == 0 && !trim(run.output).empty();
    return {
        .mistake = fault.mistake,
        .tests = fault.tests,
        .explanation = fault.explanation,
        .size = test.size(),
        .input = test.invocation.input,
        .expected = std::string(test.expected),
        .actual = test.expected.empty() ? "" : run.output.substr(0, 2 * test.expected.size() + spare_bytes),
        .errors = went_quietly ? "" : end_of_errors(run)};
}

Mistake mistake_for(const Run& run, const sandbox::Limits& limits) {
    using sandbox::Verdict;
    switch (run.verdict) {
        case Verdict::cpu_time:
            return {"hang", "a hang (time-out)",
                    formatted("Your program was still running after {} ms of CPU time. Look for a loop that "
                              "makes no progress, or for work that is done again and again.",
                              limits.cpu_ms)};
        case Verdict::idle_time:
            return {"sleep", "sleeping or waiting (time-out)",
                    formatted("Your program did nothing for {} ms, and was stopped.", limits.idle_ms)};
        case Verdict::memory:
            return {"memory-limit", "too much memory",
                    formatted("Your program took more memory than the limit of {} MiB.",
                              limits.memory_bytes >> 20)};
        case Verdict::output:
            return {"output-limit", "too much output",
                    "Your program printed without end. Look for a loop that never stops."};
        case Verdict::disk:
            return {"disk-limit", "too much written to disk",
                    formatted("Your program's files took more than {} MiB.", limits.disk_bytes >> 20)};
        case Verdict::processes:
            return {"process-limit", "too many processes",
                    formatted("Your program started more than {} processes.", limits.processes)};
        case Verdict::not_started:
            return {"not-started", "a program that does not start",
                    formatted("{}. Is your program built for this system?", std::strerror(run.code))};
        default: return crash_in(run);
    }
}

}  // namespace mazewalk
