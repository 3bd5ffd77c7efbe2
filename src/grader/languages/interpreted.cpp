#include <algorithm>

#include "grader/languages/scanner.hpp"
#include "grader/languages/toolchain.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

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

    Build build(const sandbox::Workspace& workspace, const Variant& /*variant*/) const override {
        return started_on(stage(workspace, std::string(sandbox::handed_in_folder), files().files));
    }
    std::vector<Build> runtime_probes(const sandbox::Workspace& workspace) const override {
        if (contains(run_[0], "{}")) return {};
        const os::Path no_program = stage(workspace, "nonsense", {{files().name(), ")\n"}});
        return {started_on(no_program), started_on(workspace.path() / "nowhere" / files().name())};
    }
    ShellCommands shell_commands(const Build& /*build*/, const Changes& /*resizing*/) const override {
        std::vector<std::string> words = run_;
        for (std::string& word : words) word = shell_word(replace_all(word, "{}", file_name(files().path)));
        return {"", join(words, " ")};
    }
    bool needs_interpreter() const override { return true; }

private:
    Build started_on(const std::string& file) const {
        // The JVM ignores TMPDIR, and would take memory and threads by the size of the machine.
        Build build{.command = run_,
                    .environment = {"JDK_JAVA_OPTIONS=-Djava.io.tmpdir=. -Xms16m -XX:ActiveProcessorCount=1 "
                                    "-XX:TieredStopAtLevel=1 -XX:-UsePerfData"}};
        build.command[0] = *interpreter_of(run_);
        for (std::string& word : build.command) word = replace_all(word, "{}", file);
        return build;
    }

    std::vector<std::string> run_;
};

/// Whether another of the files speaks of it, as one that imports it does.
bool is_a_helper(const HandedIn& file, const Files& files) {
    const std::string stem = stem_of(file.path);
    return stem == "__init__" || std::ranges::any_of(files, [&](const HandedIn& other) {
               return other.path != file.path &&
                      std::ranges::count(tokens_of(other.read(telling_bytes)), stem) > 0;
           });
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
    narrow_to(candidates, [](const HandedIn& file) {
        return !is_document(file.path) && !has_extension(file.path, ".out");
    });
    narrow_to(candidates, [](const HandedIn& file) { return !is_named_as_a_test(file); });
    Files programs = candidates;
    if (programs.size() <= most_candidates)
        narrow_to(programs, [&](const HandedIn& file) {
            return is_named_as_a_program(file) || !is_a_helper(file, candidates);
        });
    const HandedIn main = likeliest_program(programs);
    // Only its name makes it sure that the files which it speaks of are its helpers.
    const Files rivals =
        files_where(is_named_as_a_program(main) ? programs : candidates,
                    [&](const HandedIn& file) { return extension_of(file.path) == extension_of(main.path); });
    return std::make_unique<Interpreted>(with_companions(main, rivals, files), recipe.run);
}

}  // namespace mazewalk
