#include "cli/commands/commands.hpp"
#include "cli/manual/manuals.hpp"

namespace mazewalk::cli {
namespace {

Status print_manual(const Arguments& arguments, Console& console) {
    const std::string kind = arguments.file();
    const auto write = kind == "man"    ? write_man_page
                       : kind == "bash" ? write_bash_completion
                       : kind == "zsh"  ? write_zsh_completion
                       : kind == "fish" ? write_fish_completion
                                        : nullptr;
    if (write == nullptr) throw Error("manual needs a kind; give man, bash, zsh or fish");
    write(console.out, all_commands());
    return Status::ok;
}

}  // namespace

Command manual_command() {
    return {.name = "manual",
            .summary = "Print the man page, or a shell's completions",
            .description =
                "KIND is man for the man page. It is bash, zsh or fish for the script that lets\n"
                "that shell complete mazewalk's options when you press Tab.",
            .operands = "KIND",
            .first_operands = {"man", "bash", "zsh", "fish"},
            .example = "source <(mazewalk manual bash)",
            .run = print_manual};
}

}  // namespace mazewalk::cli
