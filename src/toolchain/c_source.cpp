#include "toolchain/c_source.hpp"

#include <algorithm>
#include <array>

#include "read/line_reader.hpp"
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

/// The value's place in a line of code that defines the macro.
std::optional<std::string_view> size_value(std::string_view line, std::string_view macro) {
    for (const std::string_view word : std::array<std::string_view, 3>{"#", "define", macro}) {
        line = trim(line);
        if (!line.starts_with(word)) return std::nullopt;
        line.remove_prefix(word.size());
    }
    return !line.empty() && is_blank(line[0]) ? std::optional(trim(line)) : std::nullopt;
}

}  // namespace

std::string normalised_source(std::string_view bytes) {
    return replace_all(replace_all(without_byte_order_mark(bytes), "\r\n", "\n"), "\r", "\n");
}

std::string code_only(std::string_view source) {
    std::string code(source);
    const auto blank = [&](std::size_t from, std::size_t to) {
        to = std::min(to, code.size());
        std::replace_if(
            code.data() + from, code.data() + to, [](char c) { return c != '\n'; }, ' ');
        return to;
    };
    for (std::size_t at = 0; at < source.size();) {
        const std::string_view rest = source.substr(at);
        if (rest.starts_with("//"))
            at = blank(at, source.find('\n', at));
        else if (rest.starts_with("/*"))
            at = blank(at, std::min(source.find("*/", at + 2), source.size()) + 2);
        else if (contains("\"'", rest[0]))
            at = blank(at + 1, std::max(at + 1, end_of_literal(source, at))) +
                 (end_of_literal(source, at) > at ? 1 : 0);
        else
            ++at;
    }
    return code;
}

std::optional<std::string> with_map_size(std::string_view source, std::string_view macro, int size) {
    const std::string code = code_only(source);
    std::string changed;
    std::size_t copied = 0;
    for (const std::string_view line : split_lines(code)) {
        const std::optional<std::string_view> value = size_value(line, macro);
        if (!value) continue;
        const std::size_t at = value->data() - code.data();
        changed.append(source.substr(copied, at - copied)).append(std::to_string(size));
        copied = at + value->size();
    }
    return copied == 0 ? std::nullopt : std::optional(changed.append(source.substr(copied)));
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

}  // namespace mazewalk
