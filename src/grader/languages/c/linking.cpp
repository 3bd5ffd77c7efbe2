#include "grader/languages/c/linking.hpp"

#include <iomanip>
#include <sstream>

#include "assets/assets.hpp"
#include "grader/languages/shared_folder.hpp"
#include "support/format.hpp"
#include "support/os/scratch.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

constexpr const char* objects_stand_in = "mazewalk-objects.o";
constexpr const char* output_stand_in = "mazewalk-output";

/// With -### clang lists each command on a line that starts with a blank, and each word in quotes.
std::vector<Words> commands_in(std::string_view listing) {
    std::vector<Words> commands;
    for (const std::string_view line : split_lines(listing)) {
        if (!line.starts_with(" \"")) continue;
        Words& words = commands.emplace_back();
        std::istringstream rest{std::string(line)};
        for (std::string word; rest >> std::quoted(word);) words.push_back(word);
    }
    return commands;
}

}  // namespace

std::optional<LinkCommand> LinkCommand::of(const sandbox::Workspace& workspace, const os::Path& compiler,
                                           const Compilation& compilation) {
    if (!is_a_clang(compiler)) return std::nullopt;
    sandbox::RunRequest request =
        build_request(compiler, compilation, {}, {objects_stand_in}, output_stand_in);
    request.arguments.insert(request.arguments.end(), {"-###", "-Qunused-arguments"});
    const std::optional<os::Path> folder = shared_folder(
        workspace, join(request.arguments, "\n"), [&](const sandbox::Workspace& clean, const os::Path& made) {
            os::write_new_file(made / objects_stand_in, "", 0644);
            request.folder = made;
            const sandbox::RunResult result = sandbox::Sandbox(clean, made, true).run(request);
            os::write_new_file(made / "listing", result.errors, 0644);
            return result.has_succeeded();
        });
    if (!folder) return std::nullopt;
    std::vector<Words> commands = commands_in(os::read_file(*folder / "listing", SIZE_MAX));
    if (commands.size() != 1) return std::nullopt;
    return LinkCommand(std::move(commands[0]));
}

Words LinkCommand::linking(const Words& objects, const os::Path& output) const {
    Words words;
    for (const std::string& word : words_) {
        if (word == objects_stand_in)
            words.insert(words.end(), objects.begin(), objects.end());
        else
            words.push_back(word == output_stand_in ? output.string() : word);
    }
    return words;
}

std::optional<os::Path> loader_for(const sandbox::Workspace& workspace, const os::Path& compiler,
                                   const Compilation& compilation) {
    const std::optional<os::Path> folder = shared_folder(
        workspace, formatted("loader {} {}", compiler.string(), static_cast<int>(compilation.check)),
        [&](const sandbox::Workspace& clean, const os::Path& made) {
            os::write_new_file(made / "loader.o", assets::checked_o, 0644);
            return sandbox::Sandbox(clean, made, true)
                .run(loader_request(compiler, compilation, made / "loader.o", made / "loader"))
                .has_succeeded();
        });
    return folder ? std::optional(*folder / "loader") : std::nullopt;
}

}  // namespace mazewalk
