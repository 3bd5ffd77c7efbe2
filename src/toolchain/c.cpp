#include <algorithm>

#include "support/format.hpp"
#include "toolchain/c_commands.hpp"
#include "toolchain/c_compiler.hpp"
#include "toolchain/c_files.hpp"
#include "toolchain/c_inspection.hpp"
#include "toolchain/c_size.hpp"
#include "toolchain/c_source.hpp"
#include "toolchain/c_style.hpp"
#include "toolchain/staging.hpp"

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
          map_size_(files().files, recipe.building.size_macro, recipe.size) {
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
    SizeGuesses size_guesses() const override { return map_size_.guesses(); }
    Changes size_changes(std::size_t guess, int size) const override {
        return map_size_.changes(files().files, guess, size);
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
    MapSize map_size_;
};

}  // namespace

std::unique_ptr<Toolchain> take_c(const Files& files, const Recipe& recipe) {
    std::optional<CFiles> found = c_files_among(files);
    return found ? std::make_unique<CToolchain>(std::move(*found), recipe) : nullptr;
}

}  // namespace mazewalk
