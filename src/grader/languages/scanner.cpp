#include "grader/languages/scanner.hpp"

#include <algorithm>

#include "grader/intake/submission.hpp"
#include "support/line_reader.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

/// Where a literal that opens at `at` ends. One that its line does not close is no literal.
std::size_t end_of_literal(std::string_view source, std::size_t at) {
    for (std::size_t end = at + 1; end < source.size() && source[end] != '\n';
         end += source[end] == '\\' ? 2 : 1)
        if (source[end] == source[at]) return end;
    return at;
}

bool is_of_a_word(char c) {
    return is_letter(c) || is_digit(c) || c == '_';
}

/// Gives `take` each comment, and the inside of each literal.
template <typename Take>
void scan(std::string_view source, Take take) {
    for (std::size_t at = 0; at < source.size();) {
        const std::string_view rest = source.substr(at);
        if (rest.starts_with("//") || rest.starts_with("/*")) {
            const std::string_view comment = rest.substr(
                0, rest[1] == '/' ? rest.find('\n') : std::min(rest.find("*/", 2), rest.size()) + 2);
            take(comment, true);
            at += comment.size();
        } else if (const std::size_t end = contains("\"'", rest[0]) ? end_of_literal(source, at) : at;
                   end > at) {
            take(source.substr(at + 1, end - at - 1), false);
            at = end + 1;
        } else {
            ++at;
        }
    }
}

}  // namespace

std::string normalised_source(std::string_view bytes) {
    return replace_all(replace_all(without_byte_order_mark(bytes), "\r\n", "\n"), "\r", "\n");
}

std::string code_only(std::string_view source) {
    std::string code(source);
    scan(source, [&](std::string_view part, bool /*is_comment*/) {
        char* first = code.data() + (part.data() - source.data());
        std::replace_if(
            first, first + part.size(), [](char c) { return c != '\n'; }, ' ');
    });
    return code;
}

std::vector<std::string_view> comments_in(std::string_view source) {
    std::vector<std::string_view> comments;
    scan(source, [&](std::string_view part, bool is_comment) {
        if (is_comment) comments.push_back(part);
    });
    return comments;
}

std::vector<std::string_view> python_comments_in(std::string_view source) {
    std::vector<std::string_view> comments;
    bool follows_code = false;
    for (std::size_t at = 0; at < source.size(); ++at) {
        const std::string_view rest = source.substr(at);
        if (rest[0] == '#') {
            const std::string_view comment = rest.substr(0, rest.find('\n'));
            if (!follows_code) comments.push_back(comment);
            at += comment.size() - 1;
        } else if (const std::string_view quotes = rest.substr(0, 3); quotes == R"(""")" || quotes == "'''") {
            comments.push_back(rest.substr(3, rest.find(quotes, 3) - 3));
            at += comments.back().size() + 5;
        } else if (contains("\"'", rest[0])) {
            at = end_of_literal(source, at);
        }
        follows_code = rest[0] != '\n' && (follows_code || !is_blank(rest[0]));
    }
    return comments;
}

std::vector<std::string_view> tokens_of(std::string_view code) {
    std::vector<std::string_view> tokens;
    while (!code.empty()) {
        const bool is_splice = code.starts_with("\\\n");
        const auto length = std::max<std::size_t>(std::ranges::find_if_not(code, is_of_a_word) - code.begin(),
                                                  is_splice ? 2 : 1);
        if (!is_splice && (code[0] == '\n' || !is_blank(code[0]))) tokens.push_back(code.substr(0, length));
        code.remove_prefix(length);
    }
    return tokens;
}

bool is_identifier(std::string_view token) {
    return !token.empty() && is_of_a_word(token[0]) && !is_digit(token[0]);
}

std::vector<Include> includes_in(std::string_view source) {
    const std::string code = code_only(source);
    std::vector<Include> includes;
    for (const std::string_view line : split_lines(code)) {
        if (!without_space(line).starts_with("#include")) continue;
        const std::size_t opening = line.find_first_of("\"<");
        const std::size_t closing = line.find_first_of("\">", opening + 1);
        if (opening == std::string_view::npos || closing == std::string_view::npos) continue;
        const std::size_t at = line.data() - code.data() + opening + 1;
        includes.push_back({std::string(source.substr(at, closing - opening - 1)), at, line[opening] == '"'});
    }
    return includes;
}

bool defines_main(std::string_view source) {
    const std::string code = code_only(source);
    for (std::size_t at = code.find("main"); at != std::string::npos; at = code.find("main", at + 1))
        if ((at == 0 || is_blank(code[at - 1])) &&
            trim(std::string_view(code).substr(at + 4, 40)).starts_with('('))
            return true;
    return false;
}

bool looks_like_a_program(std::string_view start) {
    return !contains(start, '\0') && contains(start, "#include") && defines_main(start);
}

std::optional<QuotedLine> file_opening_in(const SourceFiles& files) {
    for (std::size_t file = 0; file < files.size(); ++file) {
        const std::string& text = files[file].content;
        if (contains(text, '\0') || (file > 0 && is_document(files[file].name))) continue;
        // In C, `open` is as likely to be the student's own word for a free cell.
        const std::string_view openers = has_extension(files[file].name, ".py") ? "open"
                                         : has_extension(files[file].name, ".java")
                                             ? "File FileReader FileInputStream Files"
                                             : "fopen freopen ifstream";
        const std::string code = code_only(text);
        const std::vector<std::string_view> lines = split_lines(text);
        for (std::size_t line = 0; const std::string_view words : split_lines(code)) {
            const std::string_view written = trim(lines[line++]);
            const bool writes = contains(written, "\"w\"") || contains(written, "'w'");
            if (!writes && !written.starts_with('#') && !written.starts_with("import ") &&
                std::ranges::any_of(tokens_of(words), [&](auto token) { return is_word_of(token, openers); }))
                return quoted(files, {file, static_cast<int>(line)});
        }
    }
    return std::nullopt;
}

}  // namespace mazewalk
