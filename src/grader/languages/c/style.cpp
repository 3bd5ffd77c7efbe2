#include <algorithm>
#include <set>
#include <utility>

#include "grader/languages/c/c.hpp"
#include "grader/languages/scanner.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

constexpr std::size_t longest_line = 80;
constexpr int longest_function = 50;

struct Findings {
    std::set<int> magic_numbers, long_functions, long_lines, globals;
};

std::vector<std::string_view> words_of(std::string_view code) {
    return split_words(code, " \t\n\f\v+-*/%=<>!&|^~?:;,(){}[]");
}

bool has_any_word(std::string_view code, std::string_view wanted) {
    const std::vector<std::string_view> words = words_of(code);
    return std::ranges::find_first_of(words, split_words(wanted)) != words.end();
}

bool has_magic_number(std::string_view code) {
    const auto is_magic = [](std::string_view word) {
        return is_digit(word[0]) && word != "0" && word != "1" && word != "2";
    };
    // The course's own skeleton counts the arguments, and names the levels and their headers by their
    // numbers.
    const auto is_spoken_of = [&](std::string_view topic) { return contains(lowered(code), topic); };
    return std::ranges::any_of(words_of(code), is_magic) &&
           std::ranges::none_of(split_words("argc argv level header title"), is_spoken_of) &&
           !has_any_word(code, "const constexpr enum case");
}

/// `statement` stands outside any braces, which have been left out of it, and ends at a semicolon.
bool declares_variable(std::string_view statement) {
    const std::string_view declarator = statement.substr(0, statement.find('='));
    const std::size_t least_words =
        (has_any_word(declarator, "struct union class") ? 3 : 2) + (has_any_word(declarator, "enum") ? 1 : 0);
    return words_of(declarator).size() >= least_words && !contains(declarator, '(') &&
           !has_any_word(declarator, "const constexpr typedef using extern template");
}

/// Follows the braces, to tell functions from what stands outside them.
class Outline {
public:
    explicit Outline(Findings& findings) : findings_(findings) {}

    void read(std::string_view code, int line) {
        const bool was_in_function = in_function_;
        for (const char c : code) take(c, line);
        if (depth_ == 0 && !statement_.empty()) statement_ += ' ';
        if ((was_in_function || in_function_) && has_magic_number(code)) findings_.magic_numbers.insert(line);
    }

private:
    void take(char c, int line) {
        if (c == '{') {
            if (depth_++ == 0) in_function_ = contains(statement_, '(') && !contains(statement_, '=');
        } else if (c == '}' && depth_ > 0) {
            if (--depth_ > 0 || !std::exchange(in_function_, false)) return;
            if (line - first_line_ >= longest_function) findings_.long_functions.insert(first_line_);
            statement_.clear();
        } else if (depth_ == 0 && c == ';') {
            if (declares_variable(std::exchange(statement_, {}))) findings_.globals.insert(first_line_);
        } else if (depth_ == 0 && !(statement_.empty() && is_blank(c))) {
            if (statement_.empty()) first_line_ = line;
            statement_ += c;
        }
    }

    Findings& findings_;
    std::string statement_;
    int first_line_ = 0;
    int depth_ = 0;
    bool in_function_ = false;
};

void advise(std::vector<std::string>& advice, const std::set<int>& lines, std::string_view what,
            std::string_view fix) {
    constexpr std::size_t most_listed = 5;
    if (lines.empty()) return;
    std::vector<std::string> listed;
    for (const int line : lines)
        if (listed.size() < most_listed) listed.push_back(std::to_string(line));
    advice.push_back(formatted(
        "{}, on line{} {}{}: {}.", what, lines.size() > 1 ? "s" : "", join(listed, ", "),
        lines.size() > most_listed ? formatted(" and {} more", lines.size() - most_listed) : "", fix));
}

}  // namespace

std::vector<std::string> c_style_advice(std::string_view source) {
    Findings findings;
    for (int line = 1; const std::string_view text : split_lines(source)) {
        if (code_points(trim_right(text)).size() > longest_line) findings.long_lines.insert(line);
        ++line;
    }
    Outline outline(findings);
    const std::string code = code_only(source);
    bool in_directive = false;
    for (int line = 1; const std::string_view text : split_lines(code)) {
        in_directive = in_directive || trim(text).starts_with('#');
        if (!in_directive) outline.read(text, line);
        in_directive = in_directive && text.ends_with('\\');
        ++line;
    }
    std::vector<std::string> advice;
    advise(advice, findings.magic_numbers, "Magic numbers (those without a name)", "name them with #define");
    advise(advice, findings.long_functions, formatted("Long functions (over {} lines)", longest_function),
           "split them");
    advise(advice, findings.long_lines, formatted("Long lines (over {} characters)", longest_line),
           "break them");
    advise(advice, findings.globals, "Global variables", "pass them as parameters");
    return advice;
}

}  // namespace mazewalk
