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

bool is_executable(const HandedIn& file) {
    return !has_extension(file.path, ".o .so") && starts_an_executable(file.read(4));
}

}  // namespace

std::unique_ptr<Toolchain> take_executable(const Files& files, const Recipe& /*recipe*/) {
    const Files executables = files_where(files, is_executable);
    if (executables.empty()) return nullptr;
    return std::make_unique<Executable>(with_companions(likeliest_program(executables), executables, files));
}

}  // namespace mazewalk
