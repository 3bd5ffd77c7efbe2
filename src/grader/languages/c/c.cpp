#include "grader/languages/c/c.hpp"

#include <algorithm>

#include "grader/languages/c/size.hpp"
#include "grader/languages/scanner.hpp"
#include "grader/languages/toolchain.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

/// C and C++.
class CToolchain : public Toolchain {
public:
    CToolchain(CFiles found, const Recipe& recipe)
        : Toolchain(std::move(found.program)),
          recipe_(recipe),
          usual_{.is_cpp = found.is_cpp,
                 .flags = found.is_cpp ? recipe.building.cpp_flags : recipe.building.c_flags,
                 .units = std::move(found.other_units)},
          size_names_(files().files, recipe.building.size_macro, recipe.size) {
        usual_.units.insert(usual_.units.begin(), files().name());
    }

    Build build(const sandbox::Workspace& workspace, const Variant& variant) const override {
        const std::string name =
            formatted("build{}-{:02}-{:03}-{:02}", static_cast<int>(variant.check),
                      variant.size_guess ? *variant.size_guess + 1 : 0, variant.size, variant.edition);
        const Changes resizing =
            variant.size_guess ? size_changes(*variant.size_guess, variant.size) : Changes();
        Compilation compilation = usual_;
        compilation.check = variant.check;
        compilation.folder =
            stage(workspace, name + "-source", changed_files(files().files, resizing)).parent_path();
        return compile_in_sandbox(workspace, compilation, workspace.make_folder(name, true));
    }
    ShellCommands shell_commands(const Build& build, const Changes& resizing) const override {
        Compilation compilation = usual_;
        compilation.units = build.units;
        return c_shell_commands(files().files, compilation, resizing);
    }
    SizeGuesses size_guesses() const override { return size_names_.guesses(); }
    Changes size_changes(std::size_t guess, int size) const override {
        return size_names_.changes(files().files, guess, size);
    }
    bool takes_batches() const override { return true; }
    std::optional<Check> build_for(Checks checks) const override {
        return checks == Checks::strays_only ? Check::strays : usual_.is_cpp ? Check::zeroed : Check::unset;
    }
    Inspection inspect(const CheckedRun& run, const std::vector<std::string>& inputs,
                       Checks checks) const override {
        return inspect_c(files().files, usual_.is_cpp, run, inputs, checks);
    }
    std::vector<std::string> style_advice() const override {
        return c_style_advice(files().files[0].content);
    }

    Hints most_hints() const override { return usual_.is_cpp ? Hints::line : Hints::fix; }
    std::optional<std::vector<std::string>> syntax(const sandbox::Workspace& workspace) const override {
        Compilation compilation = usual_;
        compilation.folder = stage(workspace, "syntax-source", files().files).parent_path();
        return dump_syntax(workspace, compilation, library_headers(), workspace.make_folder("syntax", true));
    }
    std::unique_ptr<Toolchain> edited(const SourceFiles& sources) const override {
        return std::make_unique<CToolchain>(
            CFiles{{files().path, sources}, usual_.is_cpp, {usual_.units.begin() + 1, usual_.units.end()}},
            recipe_);
    }

private:
    std::string library_headers() const {
        std::string source;
        for (const SourceFile& file : files().files)
            for (const Include& include : includes_in(file.content))
                if (std::ranges::count(files().files, include.name, &SourceFile::name) == 0)
                    source += formatted("#if __has_include(<{0}>)\n#include <{0}>\n#endif\n", include.name);
        return source;
    }

    Recipe recipe_;
    Compilation usual_;
    SizeNames size_names_;
};

/// The file's path from the main file's folder, written so that it is never taken for a flag.
std::string operand_for(const SourceFile& file, const SourceFile& main) {
    const std::string path =
        (os::Path("/") / file.path).lexically_relative((os::Path("/") / main.path).parent_path());
    return shell_word(path.starts_with('-') ? "./" + path : path);
}

/// A sed script that writes each changed line anew.
std::string script_for(const SourceFiles& files, const Changes& changes) {
    const std::string resized = changed_files(files, changes)[0].content;
    const std::vector<std::string_view> before = split_lines(files[0].content);
    const std::vector<std::string_view> after = split_lines(resized);
    std::vector<std::string> commands;
    for (std::size_t i = 0; i < before.size(); ++i) {
        std::string line(after[i]);
        for (const std::string_view sign : {"\\", "/", "&"})
            line = replace_all(line, sign, formatted("\\{}", sign));
        if (before[i] != after[i]) commands.push_back(formatted("{}s/.*/{}/", i + 1, line));
    }
    return join(commands, ";");
}

}  // namespace

std::unique_ptr<Toolchain> take_c(const Files& files, const Recipe& recipe) {
    std::optional<CFiles> found = c_files_among(files);
    return found ? std::make_unique<CToolchain>(std::move(*found), recipe) : nullptr;
}

ShellCommands c_shell_commands(const SourceFiles& files, const Compilation& compilation,
                               const Changes& resizing) {
    const SourceFile& main = files[0];
    const std::string script = script_for(files, resizing);
    const bool is_named_so = has_extension(main.path, ".c .cpp .cc .cxx .c++");
    const std::string program = is_named_so ? stem_of(main.name) : "program";
    std::vector<std::string> words;
    if (!script.empty()) words = {"sed", shell_word(script), operand_for(main, main), "|"};
    words.emplace_back(compilation.is_cpp ? "clang++" : "clang");
    if (!script.empty() || !is_named_so) words.emplace_back(compilation.is_cpp ? "-x c++" : "-x c");
    words.push_back(script.empty() ? operand_for(main, main) : "-");
    for (const SourceFile& file : std::span(files).subspan(1))
        if (std::ranges::count(compilation.units, file.name) > 0) words.push_back(operand_for(file, main));
    // Warnings are in the report already.
    for (const std::string& flag : compilation.flags)
        if ((!flag.starts_with("-W") || contains(flag, ',')) && flag != "-pedantic")
            words.push_back(shell_word(flag));
    return {formatted("{} -o {}", join(words, " "), program), "./" + program};
}

}  // namespace mazewalk
