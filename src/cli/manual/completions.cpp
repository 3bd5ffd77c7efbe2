#include "assets/assets.hpp"
#include "cli/manual/help.hpp"
#include "cli/manual/manuals.hpp"
#include "support/fields.hpp"
#include "support/text.hpp"

namespace mazewalk::cli {
namespace {

/// Safe inside single quotes, and inside zsh's brackets.
std::string description(std::string_view help) {
    std::string text(help);
    std::erase_if(text, [](char c) { return contains("'[]\\", c); });
    return text;
}

Fields fields_of(const Command& command) {
    std::vector<Fields> options;
    for (const Option& option : command.options)
        options.emplace_back()
            .text("option", option.name)
            .text("help", description(option.help))
            .text("choices", join(option.choices(), " "))
            .flag("takes_value", !option.value.empty())
            .flag("takes_path", option.takes_path());
    Fields fields;
    fields.text("command", command.name)
        .text("summary", description(command.summary))
        .text("kinds", join(command.first_operands, " "))
        .list("options", options);
    return fields;
}

std::string completions(std::string_view script, const std::vector<Command>& commands) {
    std::vector<Fields> all;
    all.reserve(commands.size());
    for (const Command& command : commands) all.push_back(fields_of(command));
    return Fields().text("levels", join(level_option.choices(), " ")).list("commands", all).fill(script);
}

}  // namespace

void write_bash_completion(Sink& out, const std::vector<Command>& commands) {
    out << completions(assets::completion_bash, commands);
}

void write_zsh_completion(Sink& out, const std::vector<Command>& commands) {
    out << completions(assets::completion_zsh, commands);
}

void write_fish_completion(Sink& out, const std::vector<Command>& commands) {
    out << completions(assets::completion_fish, commands);
}

}  // namespace mazewalk::cli
