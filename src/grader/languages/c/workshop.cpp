#include "grader/languages/c/workshop.hpp"

#include "assets/assets.hpp"
#include "grader/languages/c/linking.hpp"
#include "support/format.hpp"
#include "support/os/scratch.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

namespace fs = std::filesystem;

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

/// Objects wait beside their sources, where they take none of the compiler's room on the disk.
os::Path object_of(const Compilation& compilation, const std::string& unit) {
    return compilation.folder / formatted("={}.o", unit);
}

}  // namespace

void Workshop::compile_ahead(const std::vector<Compilation>& compilations) {
    const os::Path compiler = compilers_for(compilations[0])[0];
    if (compilations.size() < 2 || !is_a_clang(compiler)) return;
    sandbox::RunRequest request;
    std::string jobs;
    for (const Compilation& compilation : compilations) {
        request = request_to_compile(compiler, compilation, compilation.units[0]);
        jobs += request.folder + '\0' + join(request.arguments, {"\0", 1}) + '\0' + '\0';
    }
    os::write_new_file(os::Path(request.folder) / "=many_jobs.so", assets::many_jobs_so, 0555);
    request.environment.emplace_back("LD_PRELOAD=./=many_jobs.so");
    request.arguments = {compiler};
    request.input = std::move(jobs);
    const std::vector<Run> results = results_in(box_.run(request));
    for (std::size_t i = 0; i < std::min(results.size(), compilations.size()); ++i)
        if (results[i].has_succeeded()) keep(compilations[i], compilations[i].units[0], results[i]);
}

Run Workshop::build(const os::Path& compiler, const Compilation& compilation, const Words& units) {
    os::empty_folder(folder_);
    Words own_objects;
    if (!is_a_library(compilation.check))
        os::write_new_file(own_objects.emplace_back(folder_ / "own.o"), own_object_for(compilation), 0644);
    sandbox::RunRequest request = build_request(compiler, compilation, units, own_objects, program());
    const std::optional<LinkCommand> link_command = LinkCommand::of(workspace, compiler, compilation);
    if (!link_command) return box_.run(request);

    Run all;
    const auto add = [&](Run step) {
        all.errors = step.errors.insert(0, all.errors);
        if (all.has_succeeded()) all = std::move(step);
    };
    Words objects;
    for (const std::string& unit : units) {
        if (!compiled_.contains(objects.emplace_back(object_of(compilation, unit))))
            keep(compilation, unit, box_.run(request_to_compile(compiler, compilation, unit)));
        add(compiled_[objects.back()]);
        if (all.verdict != sandbox::Verdict::exited) break;
    }
    objects.insert(objects.end(), own_objects.begin(), own_objects.end());
    request.arguments = link_command->linking(objects, program());
    if (all.has_succeeded()) add(box_.run(request));
    return all;
}

bool Workshop::has_built(const Run& result) const {
    return result.has_succeeded() && fs::is_regular_file(fs::symlink_status(program())) &&
           is_linked(program());
}

void Workshop::forget_failures() {
    std::erase_if(compiled_, [](const auto& entry) { return !entry.second.has_succeeded(); });
}

sandbox::RunRequest Workshop::request_to_compile(const os::Path& compiler, const Compilation& compilation,
                                                 const std::string& unit) const {
    sandbox::RunRequest request =
        build_request(compiler, compilation, {unit}, {}, folder_ / (compilation.name + ".o"));
    request.arguments.insert(request.arguments.end(), {"-c", "-Qunused-arguments"});
    return request;
}

void Workshop::keep(const Compilation& compilation, const std::string& unit, Run result) {
    std::error_code missing;
    fs::rename(folder_ / (compilation.name + ".o"), object_of(compilation, unit), missing);
    compiled_[object_of(compilation, unit)] = std::move(result);
}

}  // namespace mazewalk
