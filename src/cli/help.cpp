#include "cli/help.hpp"

#include <utility>

#include "support/format.hpp"

namespace mazewalk::cli {
namespace {

void write_entry(Sink& out, std::string_view name, std::string_view help) {
    constexpr std::size_t width = 20;
    if (name.size() > width) out << "  " << std::exchange(name, "") << '\n';
    out << formatted("  {:{}}  {}\n", name, width, help);
}

void write_options(Sink& out, std::span<const Option> options) {
    out << "\nOptions:\n";
    for (const Option& option : options) write_entry(out, synopsis_of(option), option.help);
}

}  // namespace

std::string synopsis_of(const Option& option) {
    return formatted("{}--{}{}{}", option.letter != 0 ? formatted("-{}, ", option.letter) : "", option.name,
                     option.value.empty() ? "" : " ", option.value);
}

void write_program_help(Sink& out, const std::vector<Command>& commands) {
    out << "mazewalk: " << tagline << "\n\n"
        << introduction << "\n\nUsage: mazewalk SUBCOMMAND [options] [FILE]\n\nSubcommands:\n";
    for (const Command& command : commands) write_entry(out, command.name, command.summary);
    write_options(out, program_options);
    out << "\n'mazewalk SUBCOMMAND --help' explains a subcommand and lists its options.\n"
        << exit_statuses << "\n\nExample:\n  mazewalk -level 2 < test0.txt | diff - test0-level2-out.txt\n";
}

void write_command_help(Sink& out, const Command& command) {
    out << command.summary << "\n\n"
        << command.description << "\n\nUsage: mazewalk " << command.name << " [options] " << command.operands
        << '\n';
    write_options(out, command.options);
    out << "\nExample:\n  " << command.example << '\n';
}

}  // namespace mazewalk::cli
