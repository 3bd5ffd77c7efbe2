#include <sys/wait.h>

#include <algorithm>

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
    constexpr std::uint32_t ignored_input_bit = 1 << 16;  // It is added to the status.
    std::vector<sandbox::RunResult> results;
    if (batch.left_behind > 0 || batch.verdict != sandbox::Verdict::exited) return results;
    std::string_view rest = batch.output;
    for (std::size_t end = 0; (end = rest.find(batch_separator)) != std::string_view::npos;) {
        const std::string_view output = rest.substr(0, end);
        rest.remove_prefix(end + batch_separator.size());
        const std::optional<std::uint32_t> status = take_word(rest);
        if (!status || !WIFEXITED(*status)) break;
        const std::size_t mark = std::min(output.rfind(batch_errors_mark), output.size());
        results.push_back(
            {.code = static_cast<int>(WEXITSTATUS(*status)),
             .output = std::string(output.substr(0, mark)),
             .errors = std::string(output.substr(std::min(mark + batch_errors_mark.size(), output.size()))),
             .ignored_input = (*status & ignored_input_bit) != 0});
    }
    return results;
}

}  // namespace mazewalk
