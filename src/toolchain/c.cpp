#include <algorithm>

#include "support/format.hpp"
#include "support/text.hpp"
#include "toolchain/c_compiler.hpp"
#include "toolchain/c_source.hpp"
#include "toolchain/c_style.hpp"

namespace mazewalk {
namespace {

bool is_cpp(const HandedIn& file) {
    return has_extension(file.path, ".cpp .cc .cxx .c++");
}

std::string source_text(const HandedIn& file) {
    return normalised_source(whole(file, most_source_bytes));
}

/// As a1.c.txt is, which Notepad saves, or a1 without an extension.
bool is_renamed_source(const HandedIn& file) {
    return (extension_of(file.path).empty() || has_extension(file.path, ".txt")) &&
           looks_like_a_program(file.read(telling_bytes));
}

/// C and C++.
class CToolchain : public Toolchain {
public:
    CToolchain(ProgramFiles program, bool cpp, const Building& building)
        : Toolchain(std::move(program)),
          dialect_{cpp, cpp ? building.cpp_flags : building.c_flags},
          size_macro_(building.size_macro),
          resizable_(std::ranges::any_of(files().files, [&](const SourceFile& file) {
              return with_map_size(file.content, size_macro_, 1).has_value();
          })) {}

    Build build(const sandbox::Workspace& workspace, int size) const override {
        return compile(workspace, size, false);
    }
    std::string shell_command() const override {
        return "./" + files().name().substr(0, files().name().rfind('.'));
    }
    bool is_resizable() const override { return resizable_; }
    Build build_checked(const sandbox::Workspace& workspace, int size) const override {
        return compile(workspace, size, true);
    }
    Inspection inspect(const sandbox::RunResult& result) const override {
        return read_sanitizers(result.output + '\n' + result.errors, files().name());
    }
    std::vector<std::string> style_advice() const override {
        return c_style_advice(files().files[0].content);
    }

private:
    Build compile(const sandbox::Workspace& workspace, int size, bool sanitized) const {
        std::vector<SourceFile> resized = files().files;
        for (SourceFile& file : resized)
            if (size > 0)
                file.content = with_map_size(file.content, size_macro_, size).value_or(file.content);
        const std::string name = formatted("{}{:03}", sanitized ? "checked" : "plain", size);
        const os::Path source = stage(workspace, name + "-source", resized);
        return compile_in_sandbox(workspace, source, dialect_, workspace.make_folder(name, true), sanitized);
    }

    Dialect dialect_;
    std::string size_macro_;
    bool resizable_;
};

}  // namespace

std::unique_ptr<Toolchain> take_c(const Files& files, const Recipe& recipe) {
    Files sources =
        those(files, [](const HandedIn& file) { return is_cpp(file) || has_extension(file.path, ".c"); });
    if (sources.empty()) sources = those(files, is_renamed_source);
    if (sources.empty()) return nullptr;
    if (sources.size() > 1 && sources.size() <= most_candidates)
        prefer(sources, [](const HandedIn& file) { return defines_main(source_text(file)); });
    const HandedIn main = only_one(sources);
    return std::make_unique<CToolchain>(
        program_with_companions(
            main, files, [](const HandedIn& file) { return has_extension(file.path, ".h .hpp"); },
            source_text),
        is_cpp(main), recipe.building);
}

}  // namespace mazewalk
