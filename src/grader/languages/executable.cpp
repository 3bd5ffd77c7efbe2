#include "grader/languages/toolchain.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

class Executable : public Toolchain {
public:
    using Toolchain::Toolchain;

    Build build(const sandbox::Workspace& workspace, const Variant& /*variant*/) const override {
        return {{from_a_runs_folder(
            workspace, stage(workspace, std::string(sandbox::handed_in_folder), files().files))}};
    }
    bool needs_interpreter() const override { return files().files[0].content.starts_with("#!"); }
    ShellCommands shell_commands(const Build& /*build*/, const Changes& /*resizing*/) const override {
        return {"", shell_word("./" + std::string(file_name(files().path)))};
    }
};

std::unique_ptr<Toolchain> take_file_starting(std::string_view start, const Files& files) {
    const Files executables = files_where(files, [&](const HandedIn& file) {
        return !has_extension(file.path, ".o .so") && file.read(start.size()) == start;
    });
    if (executables.empty()) return nullptr;
    return std::make_unique<Executable>(with_companions(likeliest_program(executables), executables, files));
}

}  // namespace

std::unique_ptr<Toolchain> take_binary(const Files& files, const Recipe& /*recipe*/) {
    return take_file_starting("\177ELF", files);
}

std::unique_ptr<Toolchain> take_script(const Files& files, const Recipe& /*recipe*/) {
    return take_file_starting("#!", files);
}

}  // namespace mazewalk
