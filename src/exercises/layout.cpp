#include "exercises/layout.hpp"

#include <algorithm>

#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

/// The length of the escape sequence (ECMA-48) or control character that starts the text; 0 if there is none.
std::size_t length_of_control_code(std::string_view text) {
    constexpr char escape = 0x1B;
    constexpr char erase = 0x7F;
    if (text[0] != escape) return (text[0] >= 0 && text[0] < ' ' && !is_blank(text[0])) || text[0] == erase;
    const bool has_numbers = text.substr(1).starts_with('[');
    std::size_t last = has_numbers ? 2 : 1;
    while (last < text.size() && text[last] >= ' ' && text[last] <= (has_numbers ? '?' : '/')) ++last;
    return last < text.size() && text[last] >= '0' && text[last] < erase ? last + 1 : 1;
}

std::string_view without_final_newlines(std::string_view text) {
    return text.substr(0, text.find_last_not_of('\n') + 1);
}

std::vector<std::string_view> trimmed_lines(std::string_view text) {
    std::vector<std::string_view> lines = split_lines(trim_right(text));
    for (std::string_view& line : lines) line = trim_right(line);
    return lines;
}

std::vector<std::string_view> filled_lines(std::string_view text) {
    std::vector<std::string_view> lines = trimmed_lines(text);
    std::erase(lines, "");
    return lines;
}

}  // namespace

std::string squeezed(std::string_view text) {
    std::string result;
    for (const std::string_view word : split_words(text))
        result.append(!result.empty() && is_digit(result.back()) && is_digit(word[0]) ? " " : "")
            .append(word);
    return result;
}

std::pair<std::string, std::string> split_off_control_codes(std::string_view text) {
    std::string plain;
    std::string codes;
    while (!text.empty()) {
        const bool is_a_cell = plain.ends_with('[') && text.substr(1).starts_with(']');
        const std::size_t length = is_a_cell ? 0 : length_of_control_code(text);
        (length > 0 ? codes : plain) += text.substr(0, std::max<std::size_t>(length, 1));
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return {plain, codes};
}

Mistake white_space_fault(const std::string& expected, const std::string& actual) {
    constexpr const char* name = "only white space";
    if (without_final_newlines(expected) == without_final_newlines(actual))
        return {"final-newline", "only white space: the final newlines",
                formatted("The output ends with {} newlines, and should end with {}.",
                          actual.size() - without_final_newlines(actual).size(),
                          expected.size() - without_final_newlines(expected).size())};
    if (replace_all(actual, ". \n", ".\n") == expected)
        return {handout_blank_id, "only white space: a blank after the full stop",
                "The line ends at the full stop, with no blank after it."};
    if (contains(actual, "\r\n") && !contains(expected, '\r'))
        return {"white-space", name, "Lines end in a carriage return and a newline (CRLF); print \\n alone."};
    if (trimmed_lines(expected) == trimmed_lines(actual))
        return {"white-space", name, "The trailing blanks at the end of a line differ."};
    if (filled_lines(expected) == filled_lines(actual))
        return {"white-space", name, "A blank line is missing, or there is one too many."};
    return {"white-space", name, "Blanks, tabs or line breaks are missing or extra."};
}

bool are_alike_but_for_line_ends(std::string_view one, std::string_view other) {
    return trimmed_lines(one) == trimmed_lines(other);
}

Mistake extra_text_fault(std::string_view line) {
    return {"extra-text", "a prompt or debugging line",
            formatted("{} is not part of the format. Remove it, or print it to stderr.", in_quotes(line))};
}

}  // namespace mazewalk
