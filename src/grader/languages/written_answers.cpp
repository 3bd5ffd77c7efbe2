#include <algorithm>

#include "grader/languages/scanner.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

/// Takes the marks of a comment, and any frame around it, off the line.
std::string_view prose_of(std::string_view line) {
    line.remove_prefix(std::min(line.find_first_not_of("/*# \t"), line.size()));
    line = trim_right(line);
    if (line.ends_with("*/")) line = line.substr(0, line.find_last_not_of("/* \t") + 1);
    return line.find_first_not_of("=-_~*/ \t") == std::string_view::npos ? "" : line;
}

/// A sentence that only speaks of the answers is no heading.
bool is_the_heading(std::string_view prose) {
    const std::size_t first = std::min(prose.find_first_not_of("=-_~*[( \t"), prose.size());
    return prose.substr(first).starts_with("WRITTEN ANSWERS") ||
           split_words(lowered(prose), "=-_~*/#[](): \t") ==
               std::vector<std::string_view>{"written", "answers"};
}

std::string below_the_heading(const std::vector<std::string_view>& comments) {
    std::vector<std::string_view> lines;
    for (const std::string_view comment : comments)
        for (const std::string_view line : split_lines(comment)) lines.push_back(prose_of(line));
    auto heading = std::ranges::find_if(lines, is_the_heading);
    if (heading == lines.end())
        heading = std::ranges::find_if(
            lines, [](std::string_view line) { return contains(line, "WRITTEN ANSWERS"); });
    if (heading == lines.end()) return "";
    std::string text;
    for (auto line = heading + 1; line != lines.end(); ++line)
        if (!line->empty() || !text.ends_with("\n\n")) text.append(*line) += '\n';
    return std::string(trim(text));
}

}  // namespace

std::string written_answers_in(std::string_view source) {
    if (std::string answers = below_the_heading(comments_in(source)); !answers.empty()) return answers;
    std::vector<std::string_view> lines = split_lines(source);
    std::erase_if(lines, [](std::string_view line) { return !trim(line).starts_with('#'); });
    return below_the_heading(lines);
}

}  // namespace mazewalk
