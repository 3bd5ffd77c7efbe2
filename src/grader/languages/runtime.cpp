#include "grader/languages/runtime.hpp"

#include <algorithm>
#include <cstring>

#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

/// Process ids and addresses differ from run to run, and so do the scratch folders of the workers. Digits and
/// paths therefore do not count, but for the name at the end of a path.
bool end_alike(const sandbox::RunResult& one, const sandbox::RunResult& other) {
    const auto words = [](const sandbox::RunResult& result) {
        const std::string said = result.output + result.errors;
        std::string text;
        for (const std::string_view word : split_words(said)) text += word.substr(word.rfind('/') + 1);
        std::erase_if(text, is_digit);
        return text;
    };
    return one.verdict == other.verdict && one.code == other.code && words(one) == words(other);
}

}  // namespace

Runtime::Runtime(const std::vector<Build>& probes, const Run& run) {
    constexpr std::int64_t longest_start_up_ms = 10'000;
    std::vector<sandbox::RunResult> results;
    for (const Build& probe : probes) {
        const sandbox::RunResult& result = results.emplace_back(run(probe, longest_start_up_ms));
        if (result.verdict == sandbox::Verdict::exited) start_up_ms_ = std::max(start_up_ms_, result.cpu_ms);
    }
    const auto fails_as_the_first = [&](const sandbox::RunResult& result) {
        return !result.has_succeeded() && end_alike(result, results[0]);
    };
    if (!results.empty() && std::ranges::all_of(results, fails_as_the_first)) failure_ = results[0];
}

std::int64_t Runtime::start_up_allowance_ms() const {
    // A probe is refused early, while a real program has yet to be compiled and loaded.
    constexpr int margin = 6;
    return margin * start_up_ms_;
}

void Runtime::throw_if_it_failed(const sandbox::RunResult& result) const {
    if (!failure_ || !end_alike(result, *failure_)) return;
    const std::string said = result.verdict == sandbox::Verdict::not_started ? std::strerror(result.code)
                                                                             : result.output + result.errors;
    throw Error(formatted(
        "the interpreter fails in the sandbox whatever the student's file holds; install all that it needs "
        "under /usr, and check the exercise's limits\n{}",
        trim_right(printable_lines(said.substr(0, 1000)))));
}

}  // namespace mazewalk
