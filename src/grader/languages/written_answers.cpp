#include <algorithm>
#include <functional>

#include "grader/languages/scanner.hpp"
#include "support/names.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

using Prose = std::vector<std::string_view>;

/// Takes the marks of a comment, and any frame around it, off the line.
std::string_view prose_of(std::string_view line) {
    line.remove_prefix(std::min(line.find_first_not_of("/*# \t"), line.size()));
    line = trim_right(line);
    if (line.ends_with("*/")) line = line.substr(0, line.find_last_not_of("/* \t") + 1);
    return line.find_first_not_of("=-_~*/ \t") == std::string_view::npos ? "" : line;
}

Prose prose_in(const std::vector<std::string_view>& comments) {
    Prose lines;
    for (const std::string_view comment : comments)
        for (const std::string_view line : split_lines(comment)) lines.push_back(prose_of(line));
    return lines;
}

/// As "Answers to questions" or "Part 2 - my written responses" do. A sentence that speaks of them does not.
bool means_the_answers(std::string_view text) {
    constexpr std::string_view subjects = "answers questions responses";
    constexpr std::string_view others =
        "answer question response written short theory discussion analysis reflection assignment handout lab "
        "part section task level my our your the to for and of here below are go q a b c d";
    const std::vector<std::string> words = name_words(text);
    const auto is_subject = [&](const std::string& word) { return is_word_of(word, subjects); };
    return (std::ranges::any_of(words, is_subject) || name_key(text) == "writtenanswer") &&
           std::ranges::all_of(words, [&](const std::string& word) {
               return is_subject(word) || is_word_of(word, others) || is_number(word);
           });
}

bool is_the_skeletons(std::string_view text) {
    return name_key(text) == "writtenanswers" ||
           (name_key(text).starts_with("writtenanswers") && contains(text, "WRITTEN ANSWERS"));
}

/// As "Question 1", "Q1" and "Answer to question 1" are.
bool is_the_first_question(std::string_view text) {
    return is_word_of(name_key(text), "q1 question1 answer1 answertoq1 answertoquestion1");
}

/// One way to know the heading. It may end at a sign that more words follow on its line.
struct Heading {
    std::function<bool(std::string_view)> fits;
    bool is_an_answers_label = false;
};

/// What the answers keep of this line; nothing if it does not start with the heading.
std::optional<std::string_view> rest_after(const Heading& heading, std::string_view line) {
    constexpr std::size_t longest = 100;
    for (std::size_t end = 0; end <= std::min(line.size(), longest); ++end) {
        if (end < line.size() && !contains(":().-", line[end])) continue;
        if (!heading.fits(line.substr(0, end))) continue;
        if (heading.is_an_answers_label) return line;
        return line.substr(end).starts_with(':') ? prose_of(line.substr(end + 1)) : "";
    }
    return std::nullopt;
}

std::string below(const Heading& heading, const Prose& lines) {
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        const std::optional<std::string_view> rest = rest_after(heading, *line);
        if (!rest) continue;
        std::string text = std::string(*rest) + '\n';
        while (++line != lines.end())
            if (!line->empty() || !text.ends_with("\n\n")) text.append(*line) += '\n';
        return std::string(trim(text));
    }
    return "";
}

}  // namespace

std::string written_answers_in(std::string_view source, std::string_view heading) {
    const std::string named = name_key(heading);
    // The surest comes first.
    const std::array<Heading, 5> headings = {{
        {[&](std::string_view text) { return !named.empty() && name_key(text) == named; }},
        {is_the_skeletons},
        {means_the_answers},
        {is_the_first_question, true},
        {[](std::string_view text) { return contains(text, "WRITTEN ANSWERS"); }},
    }};
    const std::array proses = {prose_in(comments_in(source)), prose_in(python_comments_in(source))};
    for (const Heading& one : headings)
        for (const Prose& prose : proses)
            if (std::string answers = below(one, prose); !answers.empty()) return answers;
    return "";
}

}  // namespace mazewalk
