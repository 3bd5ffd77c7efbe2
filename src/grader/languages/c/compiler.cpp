#include <algorithm>

#include "assets/assets.hpp"
#include "grader/languages/c/linking.hpp"
#include "support/format.hpp"
#include "support/os/scratch.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

namespace fs = std::filesystem;
using sandbox::mebibyte;
using sandbox::RunResult;
using sandbox::Verdict;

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
    // assets/c/checked.c knows a sanitizer's objection by this status.
    const std::string options = "=exitcode=86:detect_leaks=0:allow_addr2line=1:handle_abort=1:check_printf=1";
    return {"ASAN_OPTIONS" + options, "MSAN_OPTIONS" + options, "UBSAN_OPTIONS" + options};
}

/// Flags such as -c and -E leave a file that is no program.
bool is_linked(const os::Path& file) {
    constexpr std::size_t type_at = 16;
    constexpr char object_file = 1;
    const std::string start = os::file_start(file, type_at + 1);
    return start.starts_with("\177ELF") && start.back() != object_file;
}

/// What assets/c adds to a build that is no library.
std::string_view own_object_for(const Compilation& compilation) {
    if (compilation.check == Check::traced)
        return compilation.is_cpp ? assets::traced_cpp_o : assets::traced_c_o;
    return compilation.check == Check::zeroed ? assets::zeroed_o : assets::steady_o;
}

/// A sandbox for the compiler, with the only folder that it may write in.
struct Workshop {
    explicit Workshop(const sandbox::Workspace& own) : workspace(own) {}

    const sandbox::Workspace& workspace;
    os::Path folder = workspace.make_scratch();
    sandbox::Sandbox box{workspace, folder, true};
    /// What the compiler said of each object. They wait beside their sources, where they take none of its
    /// room.
    std::map<os::Path, RunResult> compiled;

    os::Path object_of(const Compilation& compilation, const std::string& unit) const {
        return compilation.folder / formatted("={}.o", unit);
    }
    sandbox::RunRequest request_to_compile(const os::Path& compiler, const Compilation& compilation,
                                           const std::string& unit) const {
        sandbox::RunRequest request =
            build_request(compiler, compilation, {unit}, {}, folder / (compilation.name + ".o"));
        request.arguments.insert(request.arguments.end(), {"-c", "-Qunused-arguments"});
        return request;
    }
    void keep(const Compilation& compilation, const std::string& unit, RunResult result) {
        const os::Path object = object_of(compilation, unit);
        std::error_code missing;
        fs::rename(folder / (compilation.name + ".o"), object, missing);
        compiled[object] = std::move(result);
    }
};

/// Compiles the main file of each in one start of clang. Whatever fails there is tried again by itself.
void compile_ahead(Workshop& shop, const std::vector<Compilation>& compilations) {
    const os::Path compiler = compilers_for(compilations[0])[0];
    if (compilations.size() < 2 || !is_a_clang(compiler)) return;
    sandbox::RunRequest request;
    std::string jobs;
    for (const Compilation& compilation : compilations) {
        request = shop.request_to_compile(compiler, compilation, compilation.units[0]);
        jobs += request.folder + '\0' + join(request.arguments, {"\0", 1}) + '\0' + '\0';
    }
    os::write_new_file(os::Path(request.folder) / "=many_jobs.so", assets::many_jobs_so, 0555);
    request.environment.emplace_back("LD_PRELOAD=./=many_jobs.so");
    request.arguments = {compiler};
    request.input = std::move(jobs);
    const std::vector<RunResult> results = results_in(shop.box.run(request));
    for (std::size_t i = 0; i < std::min(results.size(), compilations.size()); ++i)
        if (results[i].has_succeeded()) shop.keep(compilations[i], compilations[i].units[0], results[i]);
}

/// Builds sets of a compilation's units with one compiler.
class Builder {
public:
    Builder(Workshop& shop, const os::Path& compiler, const Compilation& compilation)
        : program(shop.folder / "program"),
          shop_(shop),
          compiler_(compiler),
          compilation_(compilation),
          link_command_(LinkCommand::of(shop.workspace, compiler, compilation)) {}

    const os::Path program;

    RunResult build(const Words& units) {
        os::empty_folder(shop_.folder);
        Words objects;
        if (!is_a_library(compilation_.check))
            os::write_new_file(objects.emplace_back(shop_.folder / "own.o"), own_object_for(compilation_),
                               0644);
        sandbox::RunRequest request = build_request(compiler_, compilation_, units, objects, program);
        if (!link_command_) return shop_.box.run(request);

        RunResult all;
        const auto add = [&](RunResult step) {
            all.errors = step.errors.insert(0, all.errors);
            if (all.has_succeeded()) all = std::move(step);
        };
        for (std::size_t i = 0; i < units.size() && all.verdict == Verdict::exited; ++i) {
            const os::Path object = shop_.object_of(compilation_, units[i]);
            if (!shop_.compiled.contains(object))
                shop_.keep(compilation_, units[i],
                           shop_.box.run(shop_.request_to_compile(compiler_, compilation_, units[i])));
            add(shop_.compiled[object]);
            objects.insert(objects.begin() + static_cast<std::ptrdiff_t>(i), object);
        }
        request.arguments = link_command_->linking(objects, program);
        if (all.has_succeeded()) add(shop_.box.run(request));
        return all;
    }

    bool has_built(const RunResult& result) const {
        return result.has_succeeded() && fs::is_regular_file(fs::symlink_status(program)) &&
               is_linked(program);
    }

private:
    Workshop& shop_;
    const os::Path& compiler_;
    const Compilation& compilation_;
    std::optional<LinkCommand> link_command_;
};

/// A failed build is the student's only if the machine can build an ordinary program.
void check_compiler_works(Workshop& shop, const Compilation& compilation) {
    const os::Path compiler = compilers_for(compilation)[0];
    os::write_new_file(compilation.folder / "=trivial",
                       formatted("#include <{}>\nint main(void) {{ return 0; }}\n",
                                 compilation.is_cpp ? "iostream" : "stdio.h"),
                       0644);
    Builder builder(shop, compiler, compilation);
    const RunResult result = builder.build({"=trivial"});
    if (!builder.has_built(result))
        throw Error(
            formatted("{} cannot build an empty program here; it must be clang, or gcc 12 or later. Check "
                      "that, the exercise's flags, and the machine's memory and disk space\n{}",
                      compiler.string(), tidy_messages(result, shop.workspace.path())));
}

/// A compiler may be newer than the system's libraries. With this variable, the loader only lists them.
void check_libraries_load(sandbox::Sandbox& box, const Compilation& compilation, const os::Path& executable) {
    if (contains(join(compilation.flags, " "), "-static")) return;
    const RunResult result = box.run(
        {.arguments = {executable}, .environment = {"LD_TRACE_LOADED_OBJECTS=1"}, .limits = compiler_limits});
    const std::string said = result.errors + result.output;
    for (const std::string_view line : split_lines(said))
        if (contains(line, "not found"))
            throw Error(formatted("what {} builds cannot start here; install its libraries under /usr\n{}",
                                  compilers_for(compilation)[0].string(), trim(line)));
}

Build first_that_builds(Workshop& shop, const Compilation& compilation) {
    const sandbox::Workspace& workspace = shop.workspace;
    Build build{.environment = sanitizer_options()};
    for (const os::Path& compiler : compilers_for(compilation)) {
        std::optional<os::Path> loader;
        if (is_a_library(compilation.check) && !(loader = loader_for(workspace, compiler, compilation)))
            continue;
        Builder builder(shop, compiler, compilation);
        for (const Words& units : selections_of(compilation.units)) {
            const RunResult result = builder.build(units);
            const bool is_built = builder.has_built(result);
            // Another try would only pass the same limit.
            const bool is_hopeless = result.verdict != Verdict::exited && units.size() == 1;
            if (is_built || is_hopeless || units == compilation.units) {
                // No person reads those about a traced build.
                build.messages = compilation.check == Check::traced ? result.errors
                                                                    : tidy_messages(result, workspace.path());
                build.failure = failure_in(result);
            }
            if (is_hopeless) break;
            if (!is_built) continue;
            const os::Path program = workspace.make_folder(compilation.name, false) / "program";
            fs::rename(builder.program, program);
            // The sandbox does not let the linker change modes.
            fs::permissions(program, static_cast<fs::perms>(0555));
            if (compilation.check == Check::none) check_libraries_load(shop.box, compilation, program);
            build.command = {from_a_runs_folder(workspace, loader.value_or(program))};
            if (loader)
                build.environment.push_back("MAZEWALK_PROGRAM=" + from_a_runs_folder(workspace, program));
            // The constructors of C++ leave things on the sanitizer's heap, which cannot be put back.
            if (loader && !compilation.is_cpp) build.environment.emplace_back("MAZEWALK_REWINDS=1");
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

std::vector<Build> compile_in_sandbox(const sandbox::Workspace& workspace,
                                      const std::vector<Compilation>& compilations) {
    Workshop shop(workspace);
    for (const Compilation& compilation : compilations) write_own_headers(compilation);
    compile_ahead(shop, compilations);
    std::vector<Build> builds;
    for (const Compilation& compilation : compilations) {
        if (!builds.empty() && builds.back().command.empty()) break;
        Build& build = builds.emplace_back(first_that_builds(shop, compilation));
        if (!build.command.empty() || compilation.check != Check::none) continue;
        check_compiler_works(shop, compilation);
        // The machine's trouble may have passed in the meantime.
        std::erase_if(shop.compiled, [](const auto& entry) { return !entry.second.has_succeeded(); });
        if (!is_over_a_limit(build.failure)) build = first_that_builds(shop, compilation);
    }
    return builds;
}

std::optional<std::vector<std::string>> dump_syntax(const sandbox::Workspace& workspace,
                                                    const Compilation& compilation,
                                                    std::string_view library_headers,
                                                    const os::Path& target) {
    const os::Path compiler = compilers_for(compilation)[0];
    if (!is_a_clang(compiler)) return std::nullopt;
    sandbox::Sandbox box(workspace, target, true);
    const auto output_of = [&](const Words& sources, Words more) {
        more.emplace_back("-Wno-everything");
        sandbox::RunRequest request = compiler_request(compiler, compilation, sources, more, target);
        request.limits.output_bytes = 64 * mebibyte;
        RunResult result = box.run(request);
        return result.has_succeeded() ? std::move(result.output) : "";
    };
    Words dumping = {"-fsyntax-only", "-Xclang", "-ast-dump=json"};
    // The C++ library would be hundreds of megabytes of the dump, which leaves precompiled headers out.
    if (compilation.is_cpp) {
        os::write_new_file(compilation.folder / "=library.h", library_headers, 0644);
        output_of({"-x", "c++-header", "=library.h"}, {"-c", "-o", target / "library.pch"});
        dumping.insert(dumping.end(), {"-include-pch", target / "library.pch"});
    }
    std::vector<std::string> dumps;
    for (const std::string& unit : compilation.units)
        if (std::string dump = output_of({unit}, dumping); !dump.empty()) dumps.push_back(std::move(dump));
    return dumps;
}

}  // namespace mazewalk
