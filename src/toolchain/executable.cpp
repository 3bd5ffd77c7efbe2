#include "support/format.hpp"
#include "toolchain/toolchain.hpp"

namespace mazewalk {
namespace {

class Executable : public Toolchain {
public:
    using Toolchain::Toolchain;

    Build build(const sandbox::Workspace& workspace, int size) const override {
        return {{stage(workspace, formatted("program{}", size), files().files)}};
    }
    std::string shell_command() const override { return "./" + files().name(); }
};

bool is_executable(const HandedIn& file) {
    return !has_extension(file.path, ".o .so") && starts_an_executable(file.read(4));
}

}  // namespace

std::unique_ptr<Toolchain> take_executable(const Files& files, const Recipe& /*recipe*/) {
    const Files executables = those(files, is_executable);
    if (executables.empty()) return nullptr;
    return std::make_unique<Executable>(program_with_companions(
        only_one(executables), {}, {}, [](const HandedIn& file) { return whole(file, most_file_bytes); }));
}

}  // namespace mazewalk
