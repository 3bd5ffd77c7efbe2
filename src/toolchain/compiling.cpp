#include "toolchain/compiling.hpp"

#include <span>

#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {

BuildFailure failure_in(const sandbox::RunResult& result) {
    using sandbox::Verdict;
    switch (result.verdict) {
        // Each compiler gives status 1 for an error in the source.
        case Verdict::exited:
            return result.code <= 1 ? BuildFailure::refused : BuildFailure::compiler_crashed;
        case Verdict::crashed:
        case Verdict::not_started: return BuildFailure::compiler_crashed;
        case Verdict::cpu_time:
        case Verdict::idle_time: return BuildFailure::too_slow;
        default: return BuildFailure::too_large;
    }
}

std::string_view text_of(BuildFailure failure) {
    switch (failure) {
        case BuildFailure::too_slow: return "the compiler was stopped: it took too long";
        case BuildFailure::too_large:
            return "the compiler was stopped: it took too much memory or disk space";
        case BuildFailure::compiler_crashed: return "the compiler crashed on it";
        default: return "it does not compile";
    }
}

std::string tidy_messages(const sandbox::RunResult& result, const os::Path& target) {
    // A compiler that is cut off may report that as a crash of its own.
    if (is_over_a_limit(failure_in(result))) return "";
    constexpr std::size_t most_lines = 60;
    std::string text;
    const std::vector<std::string_view> lines = split_lines(result.errors);
    for (std::string_view line : std::span(lines).first(std::min(lines.size(), most_lines))) {
        if (const std::size_t at = line.find(target.string()); at != std::string_view::npos) {
            text += abridged(line.substr(0, at), 100) + "(object file)";
            line.remove_prefix(std::min(line.find_first_of(": ", at + target.string().size()), line.size()));
        }
        text += abridged(replace_all(line, "\t", "    "), 240) + '\n';
    }
    if (lines.size() > most_lines) text += "(more messages are left out)\n";
    return text;
}

}  // namespace mazewalk
