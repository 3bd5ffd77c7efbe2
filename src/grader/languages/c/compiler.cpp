#include <algorithm>

#include "assets/assets.hpp"
#include "grader/languages/c/c.hpp"
#include "grader/languages/toolchain.hpp"
#include "support/format.hpp"
#include "support/os/scratch.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

namespace fs = std::filesystem;
using sandbox::mebibyte;
using sandbox::Verdict;

// No student's file has such a name.
constexpr const char* batch_header = "=batch.h";
constexpr const char* steady_header = "=steady.h";
constexpr const char* checked_header = "=checked.h";
constexpr const char* traced_header = "=traced.h";
constexpr const char* traced_unit = "=traced.c";
/// The status with which a sanitizer ends a run.
constexpr int objection = 86;

using Words = std::vector<std::string>;

/// A sanitizer's build may fall back on the system's compiler, since clang often lacks its sanitizers.
std::vector<os::Path> compilers_for(const Compilation& compilation) {
    std::vector<os::Path> found;
    for (const std::string_view name : split_words(compilation.is_cpp ? "clang++ c++" : "clang cc"))
        if (const std::optional<os::Path> path = os::find_program(name, sandbox::search_path))
            found.push_back(*path);
    if (found.empty())
        throw Error(formatted("no {} compiler is in {}; install clang", compilation.is_cpp ? "C++" : "C",
                              sandbox::search_path));
    if (compilation.check != Check::strays) found.resize(1);
    return found;
}

bool is_a_clang(const os::Path& compiler) {
    return compiler.filename().string().starts_with("clang");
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

/// What mazewalk adds to the exercise's flags.
Words own_flags(Check check, bool is_clang) {
    Words words = {"-idirafter", ".", "-Wl,--wrap=main,-z,now"};
    const auto add = [&](std::initializer_list<std::string> more) { words.insert(words.end(), more); };
    // It links in half the time, but the build that is marked keeps to the course's linker.
    if (check != Check::none && os::find_program("ld.gold", sandbox::search_path)) add({"-fuse-ld=gold"});
    const bool has_pattern = check == Check::none || check == Check::traced;
    if (has_pattern) add({"-ftrivial-auto-var-init=pattern"});
    // With zero, an unset index does not pass for a stray one. Only through -Xclang does every clang take it.
    if (is_clang && !has_pattern && check != Check::unset) add({"-Xclang", "-ftrivial-auto-var-init=zero"});
    if (!is_clang && check == Check::zeroed) add({"-ftrivial-auto-var-init=zero"});
    if (check == Check::traced) {
        add({traced_unit, "-include", traced_header, "-Wno-everything", "-O0", "-fno-sanitize=all",
             "-fno-caret-diagnostics", "-ferror-limit=0", "-fbracket-depth=4096",
             "-Wl,--wrap=exit,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free",
             "-Wl,--wrap=fopen,--wrap=fclose"});
        return words;
    }
    add({formatted("-DMAZEWALK_SEPARATOR=\"{}\"", batch_separator), "-include", batch_header});
    if (check == Check::zeroed)
        add({"-Wno-error", "-Wuninitialized", is_clang ? "-Wconditional-uninitialized" : "-Og"});
    if (check == Check::none || check == Check::zeroed) {
        add({formatted("-DMAZEWALK_UNSET={}", has_pattern ? 0xAA : 0), "-include", steady_header});
        return words;
    }

    add({"-include", checked_header, "-w", "-O0", "-gdwarf-4", "-fno-sanitize=all",
         "-fno-sanitize-recover=all", formatted("-DMAZEWALK_OBJECTION={}", objection),
         formatted("-DMAZEWALK_STARTED=\"{}\"", checks_started),
         formatted("-DMAZEWALK_RECURSED=\"{}\"", recursion_seen)});
    // An array for an empty list has no elements, which the standard forbids but no machine minds.
    if (check == Check::strays) add({"-fsanitize=address,undefined", "-fno-sanitize=vla-bound"});
    if (check != Check::unset) add({"-finstrument-functions"});
    if (check == Check::unset)
        add({"-fsanitize=memory", "-fsanitize-memory-track-origins=1", "-Wl,--wrap=printf,--wrap=putchar"});
    return words;
}

sandbox::RunRequest request_to(const os::Path& compiler, const Compilation& compilation,
                               const os::Path& target) {
    return {
        .arguments = {compiler, "-fno-diagnostics-color", "-x", compilation.is_cpp ? "c++" : "c"},
        .environment = {formatted("PATH={}", sandbox::search_path), "TMPDIR=" + target.string(), "LC_ALL=C"},
        .folder = compilation.folder,
        .limits = compiler_limits};
}

sandbox::RunRequest compile_request(const os::Path& compiler, const Compilation& compilation,
                                    const Words& units, const os::Path& executable) {
    sandbox::RunRequest request = request_to(compiler, compilation, executable.parent_path());
    const bool is_clang = is_a_clang(compiler);
    Words& words = request.arguments;
    // The flags follow the sources, where libraries have to stand.
    for (const Words& more : {units,
                              levelling_flags(compilation, is_clang),
                              compilation.flags,
                              own_flags(compilation.check, is_clang),
                              {"-o", executable}})
        words.insert(words.end(), more.begin(), more.end());
    if (!is_clang) std::erase(words, "-Wno-newline-eof");
    if (compilation.check != Check::none) std::erase(words, "-static");
    return request;
}

/// The sets of files to try. A folder may also hold an old copy of a file, or one that was never finished.
std::vector<Words> selections_of(const Words& units) {
    constexpr std::size_t most_selections = 8;
    std::vector<Words> selections = {{units[0]}};
    const auto add = [&](Words selection) {
        if (selections.size() < most_selections && std::ranges::count(selections, selection) == 0)
            selections.push_back(std::move(selection));
    };
    add(units);
    for (auto end = units.end() - 1; end != units.begin(); --end) add({units.begin(), end});
    for (auto one = units.begin() + 1; one != units.end(); ++one) {
        Words others(units.begin(), one);
        others.insert(others.end(), one + 1, units.end());
        add(std::move(others));
    }
    return selections;
}

Words sanitizer_options() {
    const std::string options =
        formatted("=exitcode={}:detect_leaks=0:allow_addr2line=1:handle_abort=1:check_printf=1", objection);
    return {"ASAN_OPTIONS" + options, "MSAN_OPTIONS" + options, "UBSAN_OPTIONS" + options};
}

/// Flags such as -c and -E leave a file that is no program.
bool is_linked(const os::Path& file) {
    constexpr std::size_t type_at = 16;
    constexpr char object_file = 1;
    const std::string start = os::file_start(file, type_at + 1);
    return start.starts_with("\177ELF") && start.back() != object_file;
}

bool has_built(const sandbox::RunResult& result, const os::Path& executable) {
    return result.has_succeeded() && fs::is_regular_file(fs::symlink_status(executable)) &&
           is_linked(executable);
}

/// A failed build is the student's only if the machine can build an ordinary program.
void check_compiler_works(sandbox::Sandbox& box, const Compilation& compilation, const os::Path& target) {
    const os::Path compiler = compilers_for(compilation)[0];
    os::write_new_file(compilation.folder / "=trivial",
                       formatted("#include <{}>\nint main(void) {{ return 0; }}\n",
                                 compilation.is_cpp ? "iostream" : "stdio.h"),
                       0644);
    const sandbox::RunResult result =
        box.run(compile_request(compiler, compilation, {"=trivial"}, target / "trivial"));
    if (!has_built(result, target / "trivial"))
        throw Error(
            formatted("{} cannot build an empty program here; it must be clang, or gcc 12 or later. Check "
                      "that, the exercise's flags, and the machine's memory and disk space\n{}",
                      compiler.string(), tidy_messages(result, target)));
}

/// A compiler may be newer than the system's libraries. With this variable, the loader only lists them.
void check_libraries_load(sandbox::Sandbox& box, const Compilation& compilation, const os::Path& executable) {
    if (contains(join(compilation.flags, " "), "-static")) return;
    const sandbox::RunResult result = box.run(
        {.arguments = {executable}, .environment = {"LD_TRACE_LOADED_OBJECTS=1"}, .limits = compiler_limits});
    const std::string said = result.errors + result.output;
    for (const std::string_view line : split_lines(said))
        if (contains(line, "not found"))
            throw Error(formatted("what {} builds cannot start here; install its libraries under /usr\n{}",
                                  compilers_for(compilation)[0].string(), trim(line)));
}

Build first_that_builds(sandbox::Sandbox& box, const sandbox::Workspace& workspace,
                        const Compilation& compilation, const os::Path& target) {
    const os::Path executable = target / "program";
    Build build{.environment = sanitizer_options()};
    for (const os::Path& compiler : compilers_for(compilation)) {
        for (const Words& units : selections_of(compilation.units)) {
            os::empty_folder(target);
            const sandbox::RunResult result =
                box.run(compile_request(compiler, compilation, units, executable));
            const bool is_built = has_built(result, executable);
            // Another try would only pass the same limit.
            const bool is_hopeless = result.verdict != Verdict::exited && units.size() == 1;
            if (is_built || is_hopeless || units == compilation.units) {
                // No person reads those about a traced build.
                build.messages =
                    compilation.check == Check::traced ? result.errors : tidy_messages(result, target);
                build.failure = failure_in(result);
            }
            if (is_hopeless) break;
            if (!is_built) continue;
            // The sandbox does not let the linker change modes.
            fs::permissions(executable, static_cast<fs::perms>(0555));
            if (compilation.check == Check::none) check_libraries_load(box, compilation, executable);
            build.command = {from_a_runs_folder(workspace, executable)};
            build.units = units;
            std::ranges::copy_if(compilation.units, std::back_inserter(build.left_out),
                                 [&](const std::string& unit) {
                                     return units.size() > 1 && std::ranges::count(units, unit) == 0;
                                 });
            return build;
        }
    }
    build.advice = advice_on(build.messages);
    return build;
}

}  // namespace

Build compile_in_sandbox(const sandbox::Workspace& workspace, const Compilation& compilation,
                         const os::Path& target) {
    for (const auto& [name, text] :
         {std::pair(batch_header, assets::batch_h), std::pair(steady_header, assets::steady_h),
          std::pair(checked_header, assets::checked_h), std::pair(traced_header, assets::traced_h),
          std::pair(traced_unit, assets::traced_c)})
        os::write_new_file(compilation.folder / name, text, 0644);
    sandbox::Sandbox box(workspace, target, true);
    Build build = first_that_builds(box, workspace, compilation, target);
    if (!build.command.empty() || compilation.check != Check::none) return build;
    check_compiler_works(box, compilation, target);
    // The machine's trouble may have passed in the meantime.
    return is_over_a_limit(build.failure) ? build : first_that_builds(box, workspace, compilation, target);
}

std::optional<std::vector<std::string>> dump_syntax(const sandbox::Workspace& workspace,
                                                    const Compilation& compilation,
                                                    std::string_view library_headers,
                                                    const os::Path& target) {
    const os::Path compiler = compilers_for(compilation)[0];
    if (!is_a_clang(compiler)) return std::nullopt;
    sandbox::Sandbox box(workspace, target, true);
    const auto output_of = [&](const Words& more) {
        sandbox::RunRequest request = request_to(compiler, compilation, target);
        for (const Words& words : {levelling_flags(compilation, true),
                                   compilation.flags,
                                   {"-idirafter", ".", "-Wno-everything"},
                                   more})
            request.arguments.insert(request.arguments.end(), words.begin(), words.end());
        request.limits.output_bytes = 64 * mebibyte;
        sandbox::RunResult result = box.run(request);
        return result.has_succeeded() ? std::move(result.output) : "";
    };
    Words dumping = {"-fsyntax-only", "-Xclang", "-ast-dump=json"};
    // The C++ library would be hundreds of megabytes of the dump, which leaves precompiled headers out.
    if (compilation.is_cpp) {
        os::write_new_file(compilation.folder / "=library.h", library_headers, 0644);
        output_of({"-x", "c++-header", "-c", "=library.h", "-o", target / "library.pch"});
        dumping.insert(dumping.end(), {"-include-pch", target / "library.pch"});
    }
    std::vector<std::string> dumps;
    for (const std::string& unit : compilation.units) {
        dumping.push_back(unit);
        if (std::string dump = output_of(dumping); !dump.empty()) dumps.push_back(std::move(dump));
        dumping.pop_back();
    }
    return dumps;
}

}  // namespace mazewalk
