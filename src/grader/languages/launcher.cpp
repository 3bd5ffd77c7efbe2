#include "grader/languages/launcher.hpp"

#include <algorithm>

#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {

void take_launchers_note(Run& run, const SourceFiles& files) {
    // The mark is followed by lines with the exception's name, its message, and each call as in "a1.py:7".
    constexpr std::string_view mark = "\n=mazewalk:thrown=\n";
    const std::size_t at = run.errors.rfind(mark);
    if (at == std::string::npos || run.verdict != sandbox::Verdict::exited) return;
    const std::vector<std::string_view> lines =
        split_lines(std::string_view(run.errors).substr(at + mark.size()));
    if (lines.size() < 2) return;
    sandbox::Thrown thrown{abridged(lines[0], 100), abridged(lines[1], 300)};
    for (const std::string_view call : std::span(lines).subspan(2)) {
        const std::size_t colon = call.rfind(':');
        const auto file = std::ranges::find(files, call.substr(0, colon), &SourceFile::name);
        const std::int64_t line = parse_integer(call.substr(colon + 1)).value_or(0);
        if (file != files.end() && line > 0 && line <= std::ssize(split_lines(file->content)))
            thrown.calls.emplace_back(file - files.begin(), line);
    }
    const bool is_out_of_memory = is_word_of(thrown.name, "MemoryError OutOfMemoryError");
    run.verdict = is_out_of_memory ? sandbox::Verdict::memory : sandbox::Verdict::crashed;
    run.errors.resize(at);
    run.errors += (at == 0 || run.errors.ends_with('\n') ? "" : "\n") + thrown.name +
                  (thrown.message.empty() ? "" : ": ") + thrown.message + '\n';
    run.thrown = std::move(thrown);
}

}  // namespace mazewalk
