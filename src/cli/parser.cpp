#include <algorithm>
#include <cxxopts.hpp>

#include "cli/command.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk::cli {
namespace {

const Option& option_typed_as(const Command& command, std::string_view word) {
    const std::string_view typed = word.substr(0, word.find('='));
    std::vector<std::string_view> names;
    for (const Option& option : command.options) {
        if (typed.starts_with("--") ? typed.substr(2) == option.name
                                    : word[1] == option.letter &&
                                          (word.size() == 2 || (!option.value.empty() && is_digit(word[2]))))
            return option;
        names.push_back(option.name);
    }
    const std::string_view bare = typed.substr(std::min(typed.find_first_not_of('-'), typed.size()));
    throw Error(formatted("{0} has no option {1}; did you mean --{2}? See 'mazewalk {0} --help'",
                          command.name, in_quotes(typed), nearest(bare, names)));
}

/// cxxopts would refuse these too, but without the nearest name or the fix.
void check_spelling(const Command& command, std::span<const std::string> words) {
    for (std::size_t i = 0; i < words.size() && words[i] != "--"; ++i) {
        if (words[i].size() < 2 || words[i][0] != '-') continue;
        const Option& option = option_typed_as(command, words[i]);
        const bool is_short_with_value = words[i][1] != '-' && words[i].size() > 2;
        if (contains(words[i], '=')) {
            if (option.value.empty()) throw Error(formatted("--{} takes no value; remove it", option.name));
        } else if (!option.value.empty() && !is_short_with_value &&
                   (++i == words.size() || words[i].starts_with("--"))) {
            throw Error(formatted("--{0} needs a value; write --{0} {1}", option.name, option.value));
        }
    }
}

std::string checked_choice(const Option& option, const std::string& value) {
    const std::vector<std::string_view> choices = option.choices();
    if (std::ranges::find(choices, lowered(value)) != choices.end()) return lowered(value);
    if (choices.empty() || option.takes_path()) return value;
    throw Error(formatted("--{} is {}; give one of {}", option.name, in_quotes(value), join(choices, ", ")));
}

std::vector<InputPath> inputs_in(const Command& command, const Arguments& arguments) {
    std::vector<InputPath> inputs;
    for (std::size_t i = command.first_operands.empty() ? 0 : 1; i < arguments.operands.size(); ++i)
        inputs.push_back({arguments.operands[i], true});
    for (const Option& option : command.options) {
        const std::optional<std::string> value = arguments.text(option.name);
        if (value && option.takes_path() && option.writes == Writes::nothing &&
            std::ranges::count(option.choices(), *value) == 0)
            inputs.push_back({*value});
    }
    std::erase_if(inputs, [](const InputPath& input) { return input.path == "-"; });
    return inputs;
}

}  // namespace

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

Arguments parse_arguments(const Command& command, std::span<const std::string> words) {
    check_spelling(command, words);
    cxxopts::Options parser("mazewalk");
    for (const Option& option : command.options) {
        const std::string names =
            option.letter != 0 ? formatted("{},{}", option.letter, option.name) : std::string(option.name);
        if (option.value.empty())
            parser.add_options()(names, "");
        else
            parser.add_options()(names, "", cxxopts::value<std::string>());
    }
    std::vector<const char*> argv = {"mazewalk"};
    for (const std::string& word : words) argv.push_back(word.c_str());
    const cxxopts::ParseResult parsed = parser.parse(static_cast<int>(argv.size()), argv.data());

    Arguments arguments{.operands = parsed.unmatched()};
    for (const cxxopts::KeyValue& given : parsed.arguments())
        arguments.options[given.key()] =
            checked_choice(option_typed_as(command, "--" + given.key()), given.value());
    if (arguments.operands.size() > command.most_operands)
        throw Error(formatted("{} is one argument too many; the usage is: mazewalk {} [options] {}",
                              in_quotes(arguments.operands[command.most_operands]), command.name,
                              command.operands));
    arguments.inputs = inputs_in(command, arguments);
    return arguments;
}

}  // namespace mazewalk::cli
