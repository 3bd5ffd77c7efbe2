#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "toolchain/toolchain.hpp"

namespace mazewalk {
namespace {

std::optional<os::Path> interpreter_of(const std::vector<std::string>& run) {
    return contains(run[0], "{}") ? run[0] : os::find_program(run[0], sandbox::search_path);
}

/// Any language that `--run` starts.
class Interpreted : public Toolchain {
public:
    Interpreted(ProgramFiles program, std::vector<std::string> run)
        : Toolchain(std::move(program)), run_(std::move(run)) {}

    Build build(const sandbox::Workspace& workspace, int size) const override {
        const std::string file = stage(workspace, formatted("program{}", size), files().files);
        std::vector<std::string> command = run_;
        command[0] = *interpreter_of(run_);
        for (std::string& word : command) word = replace_all(word, "{}", file);
        return {command};
    }
    std::string shell_command() const override { return replace_all(join(run_, " "), "{}", files().name()); }
    bool needs_interpreter() const override { return true; }

private:
    std::vector<std::string> run_;
};

bool is_document(const HandedIn& file) {
    return has_extension(file.path, ".txt .md .pdf .doc .docx .html .yml .yaml .json .png .jpg .out .csv");
}

}  // namespace

void check_run_command(const Recipe& recipe) {
    if (!recipe.run.empty() && !interpreter_of(recipe.run))
        throw Error(formatted("--run: {} is not in {}, which is all that the sandbox sees; install it there",
                              in_quotes(recipe.run[0]), sandbox::search_path));
}

std::unique_ptr<Toolchain> take_interpreted(const Files& files, const Recipe& recipe) {
    if (recipe.run.empty()) return nullptr;
    Files candidates = files;
    prefer(candidates, [](const HandedIn& file) { return !is_document(file); });
    prefer(candidates, [](const HandedIn& file) {
        return starts_with_any_case(file_name(file.path), "a1.") ||
               starts_with_any_case(file_name(file.path), "main.");
    });
    const HandedIn main = only_one(candidates);
    return std::make_unique<Interpreted>(
        program_with_companions(
            main, files,
            [&](const HandedIn& file) { return extension_of(file.path) == extension_of(main.path); },
            [&](const HandedIn& file) {
                return whole(file, file.path == main.path ? most_file_bytes : most_source_bytes);
            }),
        recipe.run);
}

}  // namespace mazewalk
