#include <algorithm>

#include "cli/command.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk::cli {

std::vector<std::string_view> Option::choices() const {
    if (!contains(value, '|')) return {};
    std::vector<std::string_view> words = split_words(value, "|");
    if (takes_path()) words.pop_back();
    return words;
}

std::optional<std::string> Arguments::text(std::string_view name) const {
    const auto option = options.find(name);
    return option == options.end() ? std::nullopt : std::optional(option->second);
}

std::optional<std::int64_t> Arguments::integer(std::string_view name, std::int64_t least,
                                               std::int64_t most) const {
    const std::optional<std::string> typed = text(name);
    if (!typed) return std::nullopt;
    const std::optional<std::int64_t> value = parse_integer(*typed);
    if (!value || *value < least || *value > most)
        throw Error(formatted("--{} is {}; give a whole number from {}{}", name, in_quotes(*typed), least,
                              most == INT64_MAX ? "" : formatted(" to {}", most)));
    return value;
}

std::optional<Size> Arguments::size() const {
    const std::optional<std::string> typed = text("size");
    if (!typed) return std::nullopt;
    const std::string lower = lowered(*typed);
    const std::size_t cross = lower.find('x');
    const std::int64_t rows = parse_integer(lower.substr(0, cross)).value_or(0);
    const std::int64_t columns =
        cross == std::string::npos ? rows : parse_integer(lower.substr(cross + 1)).value_or(0);
    if (rows < 1 || columns < 1)
        throw Error(formatted("--size is {}; give N or ROWSxCOLUMNS, as in 5 or 3x8", in_quotes(*typed)));
    if (!within_limit(rows, columns))
        throw Error(formatted("--size {} is over the limit of 400 million cells; use 20000 or less", *typed));
    return Size{static_cast<int>(rows), static_cast<int>(columns)};
}

void Arguments::allow_one_of(std::initializer_list<std::string_view> names) const {
    std::vector<std::string_view> given;
    std::ranges::copy_if(names, std::back_inserter(given), [&](std::string_view name) { return has(name); });
    if (given.size() > 1)
        throw Error(formatted("--{} and --{} do not go together; choose one", given[0], given[1]));
}

}  // namespace mazewalk::cli
