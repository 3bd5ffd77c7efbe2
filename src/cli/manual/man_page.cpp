#include "assets/assets.hpp"
#include "cli/manual/help.hpp"
#include "cli/manual/manuals.hpp"
#include "support/fields.hpp"
#include "support/text.hpp"

namespace mazewalk::cli {
namespace {

std::string roff(std::string_view text) {
    return "\\&" + replace_all(replace_all(replace_all(text, "\\", "\\e"), "-", "\\-"), "'", "\\(aq");
}

std::vector<Fields> roff_options(std::span<const Option> options) {
    std::vector<Fields> all;
    for (const Option& option : options)
        all.emplace_back()
            .text("synopsis", roff(replace_all(synopsis_of(option), "|", " | ")))
            .text("help", roff(option.help));
    return all;
}

}  // namespace

void write_man_page(Sink& out, const std::vector<Command>& commands) {
    std::vector<Fields> all;
    for (const Command& command : commands)
        all.emplace_back()
            .text("name", roff(command.name))
            .text("operands", roff(command.operands))
            .text("summary", roff(command.summary))
            .text("description", roff(command.description))
            .list("options", roff_options(command.options))
            .text("example", roff(command.example));
    out << Fields()
               .text("version", MAZEWALK_VERSION)
               .text("tagline", tagline)
               .text("introduction", roff(introduction))
               .list("options", roff_options(program_options))
               .list("commands", all)
               .text("exit_statuses", roff(exit_statuses))
               .fill(assets::mazewalk_man);
}

}  // namespace mazewalk::cli
