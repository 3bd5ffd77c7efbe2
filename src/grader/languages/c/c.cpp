#include "grader/languages/c/c.hpp"

#include <algorithm>

#include "grader/languages/scanner.hpp"
#include "grader/languages/size.hpp"
#include "grader/languages/toolchain.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

constexpr Dialect c_dialect = {
    .language = Language::c,
    .line_feed = R"(printf("\n");)",
    .twins = "abs fabs, floor ceil round, toupper tolower, isupper islower, fmin fmax, puts printf,",
    .most_rebuilds = 48};
constexpr Dialect cpp_dialect = {
    .language = Language::cpp,
    .line_feed = R"(std::cout << '\n';)",
    .twins =
        "abs fabs, floor ceil round, min max, front back, begin end, first second, "
        "push_back push_front, pop_back pop_front, puts printf,",
    .runs_for_a_run = 4,
    .most_rebuilds = 6};

/// C and C++.
class CToolchain : public Toolchain {
public:
    CToolchain(CFiles found, const Recipe& recipe)
        : Toolchain(std::move(found.program)),
          recipe_(recipe),
          usual_{.is_cpp = found.is_cpp,
                 .flags = found.is_cpp ? recipe.building.cpp_flags : recipe.building.c_flags,
                 .units = std::move(found.other_units)} {
        usual_.units.insert(usual_.units.begin(), files().name());
    }

    Build build(const sandbox::Workspace& workspace, const Variant& variant) const override {
        return build_all(workspace, {variant})[0];
    }
    std::vector<Build> build_all(const sandbox::Workspace& workspace,
                                 const std::vector<Variant>& variants) const override {
        std::vector<Compilation> compilations;
        for (const auto& [name, sources, check] : variants) {
            Compilation& compilation = compilations.emplace_back(usual_);
            compilation.check = check;
            compilation.name = name;
            compilation.folder = stage(workspace, name + "-source", sources).parent_path();
        }
        std::vector<Build> builds = compile_in_sandbox(workspace, compilations);
        for (const Compilation& unmade : std::span(compilations).subspan(builds.size()))
            os::remove_tree(unmade.folder);
        return builds;
    }
    ShellCommands shell_commands(const Build& build, const Changes& resizing) const override {
        Compilation compilation = usual_;
        compilation.units = build.units;
        return c_shell_commands(files().files, compilation, resizing);
    }
    SizeNames survey(const sandbox::Workspace& /*workspace*/) const override {
        return {size_clues_in(files().files), recipe_.building.size_macro, recipe_.size, "#define NAME SIZE"};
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

    const Dialect* dialect() const override { return usual_.is_cpp ? &cpp_dialect : &c_dialect; }

    Parsing parse(const sandbox::Workspace& workspace, SyntaxTree& tree,
                  const std::vector<Invocation>& /*samples*/) const override {
        Compilation compilation = usual_;
        compilation.folder = stage(workspace, "syntax-source", files().files).parent_path();
        const std::optional<std::vector<std::string>> dumps =
            dump_syntax(workspace, compilation, library_headers(), workspace.make_folder("syntax", true));
        if (!dumps) return Parsing::lacks_parser;
        const auto is_read = [&](const std::string& dump) { return add_clang_dump(tree, dump); };
        return std::ranges::count_if(*dumps, is_read) > 0 ? Parsing::done : Parsing::failed;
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
};

}  // namespace

std::unique_ptr<Toolchain> take_c(const Files& files, const Recipe& recipe) {
    std::optional<CFiles> found = c_files_among(files);
    return found ? std::make_unique<CToolchain>(std::move(*found), recipe) : nullptr;
}

ShellCommands c_shell_commands(const SourceFiles& files, const Compilation& compilation,
                               const Changes& resizing) {
    const SourceFile& main = files[0];
    const std::string script = sed_script_for(files, 0, resizing);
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
