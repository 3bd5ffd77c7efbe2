#include "grader/languages/c/command_line.hpp"

#include <algorithm>

#include "assets/assets.hpp"
#include "support/format.hpp"
#include "support/os/scratch.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

// No student's file has such a name.
constexpr const char* unset_header = "=unset.h";
constexpr const char* traced_header = "=traced.h";

Words all_of(std::initializer_list<Words> lists) {
    Words words;
    for (const Words& list : lists) words.insert(words.end(), list.begin(), list.end());
    return words;
}

/// These make any compiler refuse what clang 14 refuses, and only warn of what it warns of. They stand before
/// the exercise's flags, which may ask for more.
Words levelling_flags(const Compilation& compilation, bool is_clang) {
    const auto has = [&](std::string_view flag) { return std::ranges::count(compilation.flags, flag) > 0; };
    if (compilation.is_cpp || has("-Werror") || has("-pedantic-errors")) return {};
    Words words = {"-Wno-error=implicit-function-declaration", "-Wno-error=implicit-int",
                   "-Wno-error=int-conversion", "-Wno-error=incompatible-pointer-types"};
    // Without GNU's extensions, clang refuses `void main`.
    if (!is_clang && contains(join(compilation.flags, " "), "-std=c")) words.emplace_back("-Werror=main");
    return words;
}

Words sanitizer_flags(Check check) {
    // An array for an empty list has no elements, which the standard forbids but no machine minds.
    if (check == Check::strays) return {"-fsanitize=address,undefined", "-fno-sanitize=vla-bound"};
    if (check == Check::unset) return {"-fsanitize=memory", "-fsanitize-memory-track-origins=1"};
    return {};
}

/// gold links in half the time, but the build that is marked keeps to the course's linker.
Words linker_flags(Check check) {
    if (check == Check::none || !os::find_program("ld.gold", sandbox::search_path)) return {};
    return {"-fuse-ld=gold"};
}

/// What mazewalk adds to the exercise's flags.
Words own_flags(Check check, bool is_clang) {
    Words words = linker_flags(check);
    const auto add = [&](const Words& more) { words.insert(words.end(), more.begin(), more.end()); };
    const bool has_pattern = check == Check::none || check == Check::traced;
    if (has_pattern) add({"-ftrivial-auto-var-init=pattern"});
    // With zero, an unset index does not pass for a stray one. Only through -Xclang does every clang take it.
    if (is_clang && !has_pattern && check != Check::unset) add({"-Xclang", "-ftrivial-auto-var-init=zero"});
    if (!is_clang && check == Check::zeroed) add({"-ftrivial-auto-var-init=zero"});
    if (check == Check::traced)
        add({"-include", traced_header, "-Wno-everything", "-O0", "-fno-sanitize=all",
             "-fno-caret-diagnostics", "-ferror-limit=0", "-fbracket-depth=4096",
             "-Wl,--wrap=exit,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free",
             "-Wl,--wrap=fopen,--wrap=fclose"});
    if (check == Check::zeroed)
        add({"-Wno-error", "-Wuninitialized", is_clang ? "-Wconditional-uninitialized" : "-Og"});
    if (!is_a_library(check)) return all_of({words, {"-Wl,--wrap=main,-z,now"}});

    // A student's own names come before those of the C library, as they do in an executable.
    add({"-shared", "-fPIC", "-fvisibility=default", "-Wl,-Bsymbolic", "-w", "-O0", "-gdwarf-4", "-g1",
         "-fno-sanitize=all", "-fno-sanitize-recover=all"});
    add(sanitizer_flags(check));
    // Before inlining, clang would name functions of the C++ library that exist nowhere.
    if (check != Check::unset)
        add({is_clang ? "-finstrument-functions-after-inlining" : "-finstrument-functions"});
    if (check == Check::unset) add({"-include", unset_header, "-Wl,--wrap=printf,--wrap=putchar"});
    return words;
}

sandbox::RunRequest request_in(const os::Path& folder, const os::Path& target, Words arguments) {
    return {
        .arguments = std::move(arguments),
        .environment = {formatted("PATH={}", sandbox::search_path), "TMPDIR=" + target.string(), "LC_ALL=C"},
        .folder = folder,
        .limits = compiler_limits};
}

}  // namespace

std::vector<os::Path> compilers_for(const Compilation& compilation) {
    std::vector<os::Path> found;
    for (const std::string_view name : split_words(compilation.is_cpp ? "clang++ c++" : "clang cc"))
        if (const std::optional<os::Path> path = os::find_program(name, sandbox::search_path))
            found.push_back(*path);
    if (found.empty())
        throw Error(formatted("no {} compiler is in {}; install clang", compilation.is_cpp ? "C++" : "C",
                              sandbox::search_path));
    // clang often lacks its sanitizers, and the system's compiler may have them.
    if (compilation.check != Check::strays) found.resize(1);
    return found;
}

bool is_a_clang(const os::Path& compiler) {
    return compiler.filename().string().starts_with("clang");
}

sandbox::RunRequest compiler_request(const os::Path& compiler, const Compilation& compilation,
                                     const Words& sources, const Words& more, const os::Path& target) {
    const bool is_clang = is_a_clang(compiler);
    // The flags follow the sources, where libraries have to stand.
    Words words = all_of({{compiler, "-fno-diagnostics-color", "-x", compilation.is_cpp ? "c++" : "c"},
                          sources,
                          levelling_flags(compilation, is_clang),
                          compilation.flags,
                          {"-idirafter", "."},
                          more});
    if (!is_clang) std::erase(words, "-Wno-newline-eof");
    if (compilation.check != Check::none) std::erase(words, "-static");
    return request_in(compilation.folder, target, std::move(words));
}

sandbox::RunRequest build_request(const os::Path& compiler, const Compilation& compilation,
                                  const Words& sources, const Words& objects, const os::Path& output) {
    return compiler_request(
        compiler, compilation, objects.empty() ? sources : all_of({sources, {"-x", "none"}, objects}),
        all_of({own_flags(compilation.check, is_a_clang(compiler)), {"-o", output}}), output.parent_path());
}

sandbox::RunRequest loader_request(const os::Path& compiler, const Compilation& compilation,
                                   const os::Path& object, const os::Path& output) {
    return request_in("", output.parent_path(),
                      all_of({{compiler, object, "-rdynamic", "-ldl", "-o", output},
                              sanitizer_flags(compilation.check),
                              linker_flags(compilation.check)}));
}

void write_own_headers(const Compilation& compilation) {
    os::write_new_file(compilation.folder / unset_header, assets::unset_h, 0644);
    os::write_new_file(compilation.folder / traced_header, assets::traced_h, 0644);
}

}  // namespace mazewalk
