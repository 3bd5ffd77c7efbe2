#include <sys/wait.h>

#include "grader/languages/toolchain.hpp"
#include "support/words32.hpp"

namespace mazewalk {

std::string batch_input(const std::vector<std::string>& inputs) {
    std::string bytes;
    for (const std::string& input : inputs) {
        put_word(bytes, input.size());
        bytes += input;
    }
    return bytes;
}

std::vector<sandbox::RunResult> results_in(const sandbox::RunResult& batch) {
    std::vector<sandbox::RunResult> results;
    if (batch.left_behind > 0 || batch.verdict != sandbox::Verdict::exited) return results;
    std::string_view rest = batch.output;
    for (std::size_t end = 0; (end = rest.find(batch_separator)) != std::string_view::npos;) {
        const std::string_view output = rest.substr(0, end);
        rest.remove_prefix(end + batch_separator.size());
        const std::optional<std::uint32_t> status = take_word(rest);
        if (!status || !WIFEXITED(*status)) break;
        results.push_back({.code = static_cast<int>(WEXITSTATUS(*status)), .output = std::string(output)});
    }
    return results;
}

}  // namespace mazewalk
