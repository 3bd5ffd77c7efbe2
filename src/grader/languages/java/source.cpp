#include "grader/languages/java/source.hpp"

#include <algorithm>

#include "grader/languages/scanner.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

/// Java's comments, literals and words are near enough to C's.
std::vector<std::string_view> java_tokens(std::string_view code) {
    std::vector<std::string_view> tokens = tokens_of(code);
    std::erase(tokens, "\n");
    return tokens;
}

}  // namespace

JavaSource::JavaSource(std::string_view bytes) : text(valid_utf8(normalised_source(bytes))) {
    const std::string code = code_only(text);
    const std::vector<std::string_view> tokens = java_tokens(code);
    const auto token = [&](std::size_t i) { return i < tokens.size() ? tokens[i] : ""; };
    for (std::size_t i = 1; token(0) == "package" && i < tokens.size() && tokens[i] != ";"; ++i)
        package += tokens[i];

    int depth = 0;
    bool is_public = false;
    std::vector<std::pair<int, std::string>> open_classes;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const std::string_view word = tokens[i];
        depth += word == "{" ? 1 : word == "}" ? -1 : 0;
        is_public = word == "public" || (is_public && is_identifier(word));
        if (is_identifier(word)) words.emplace(word);
        const bool opens_class = word == "class" || word == "interface" || word == "enum" || word == "record";
        while (word == "}" && !open_classes.empty() && open_classes.back().first >= depth)
            open_classes.pop_back();
        if (opens_class && is_identifier(token(i + 1))) {
            classes.push_back({std::string(token(i + 1)),
                               std::string(token(i + 2) == "extends" ? token(i + 3) : ""), is_public,
                               depth > 0});
            const std::string outer = !open_classes.empty() ? open_classes.back().second + '$'
                                      : package.empty()     ? ""
                                                            : package + '.';
            open_classes.emplace_back(depth, outer + classes.back().name);
        }
        const auto is_in_the_public_class = [&] {
            const auto found = std::ranges::find(classes, true, &JavaClass::is_public);
            return open_classes.size() == 1 && found != classes.end() &&
                   open_classes[0].second.ends_with(found->name);
        };
        if (word == "void" && token(i + 1) == "main" && token(i + 2) == "(" && !open_classes.empty() &&
            (main_class.empty() || is_in_the_public_class()))
            main_class = open_classes.back().second;
        if (word == "import") imported_folders.emplace_back();
        for (std::size_t part = i + 1; word == "import" && token(part + 1) == "."; part += 2)
            imported_folders.back().append(token(part)) += '/';
    }
}

bool JavaSource::declares(std::string_view name) const {
    return std::ranges::any_of(classes,
                               [&](const JavaClass& one) { return one.name == name && !one.is_nested; });
}

std::string JavaSource::in_default_package() const {
    const std::string code = code_only(text);
    const std::size_t begin = code.find("package");
    const std::size_t end = code.find(';', begin);
    std::string blanked = text;
    if (!package.empty() && end != std::string::npos)
        std::replace_if(
            blanked.data() + begin, blanked.data() + end + 1, [](char c) { return c != '\n'; }, ' ');
    return blanked;
}

int line_that_closes(std::string_view text, int line) {
    const std::string code = code_only(text);
    int depth = 0;
    int number = 1;
    for (const char c : code) {
        number += c == '\n' ? 1 : 0;
        if (number < line) continue;
        if (c == ';' && depth == 0) break;
        if (c == '}' && depth == 1) return number;
        depth += c == '{' ? 1 : c == '}' && depth > 0 ? -1 : 0;
    }
    return line;
}

}  // namespace mazewalk
