#include "support/format.hpp"
#include "toolchain/c_compiler.hpp"
#include "toolchain/c_files.hpp"
#include "toolchain/c_inspection.hpp"
#include "toolchain/c_size.hpp"
#include "toolchain/c_style.hpp"

namespace mazewalk {
namespace {

/// C and C++.
class CToolchain : public Toolchain {
public:
    CToolchain(CFiles found, const Recipe& recipe)
        : Toolchain(std::move(found.program)),
          usual_{.is_cpp = found.is_cpp,
                 .flags = found.is_cpp ? recipe.building.cpp_flags : recipe.building.c_flags,
                 .units = std::move(found.other_units)},
          map_size_(files().files, recipe.building.size_macro, recipe.size) {
        usual_.units.insert(usual_.units.begin(), files().name());
    }

    Build build(const sandbox::Workspace& workspace, const Variant& variant) const override {
        const std::string name = formatted("build{}-{:02}-{:03}", static_cast<int>(variant.check),
                                           variant.size_guess ? *variant.size_guess + 1 : 0, variant.size);
        const std::vector<SourceFile> sources =
            variant.size_guess ? map_size_.changed(files().files, *variant.size_guess, variant.size)
                               : files().files;
        Compilation compilation = usual_;
        compilation.check = variant.check;
        compilation.folder = stage(workspace, name + "-source", sources).parent_path();
        return compile_in_sandbox(workspace, compilation, workspace.make_folder(name, true));
    }
    std::string shell_command() const override {
        return "./" + files().name().substr(0, files().name().rfind('.'));
    }
    SizeGuesses size_guesses() const override { return map_size_.guesses(); }
    std::vector<Check> usual_checks(Checks checks) const override {
        if (checks == Checks::strays_only) return {Check::strays};
        return {Check::strays, usual_.is_cpp ? Check::filled : Check::unset};
    }
    Inspection inspect(const CheckedRun& run, const std::vector<std::string>& inputs,
                       Checks checks) const override {
        return inspect_c(files().files, usual_.is_cpp, run, inputs, checks);
    }
    std::vector<std::string> style_advice() const override {
        return c_style_advice(files().files[0].content);
    }

private:
    Compilation usual_;
    MapSize map_size_;
};

}  // namespace

std::unique_ptr<Toolchain> take_c(const Files& files, const Recipe& recipe) {
    std::optional<CFiles> found = c_files_among(files);
    return found ? std::make_unique<CToolchain>(std::move(*found), recipe) : nullptr;
}

}  // namespace mazewalk
