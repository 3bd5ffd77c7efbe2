#include "grader/mark/cache.hpp"

#include <sys/resource.h>

#include "exercises/file/exercise_file.hpp"
#include "grader/languages/program_files.hpp"
#include "grader/languages/toolchain.hpp"
#include "grader/model/result_bytes.hpp"
#include "support/format.hpp"
#include "support/os/interrupt.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

namespace fs = std::filesystem;

/// An upgrade changes a file's place, size or time.
std::string stamp_of(const os::Path& file) {
    std::error_code missing;
    return formatted("{} {} {}", fs::canonical(file, missing).string(), fs::file_size(file, missing),
                     fs::last_write_time(file, missing).time_since_epoch().count());
}

void add_tools(const Settings& settings, Digest& digest) {
    std::vector<std::string> tools = {"clang", "clang++", "cc", "c++", "ld", "ld.gold", "javac"};
    tools.insert(tools.end(), settings.run.begin(), settings.run.end());
    for (const std::string& tool : tools) {
        const std::optional<os::Path> path =
            tool.starts_with('/') ? tool : os::find_program(tool, sandbox::search_path);
        digest.add(tool).add(path ? stamp_of(*path) : "");
        if (!path || tool != "clang") continue;
        // Its sanitizers are installed apart from it.
        std::error_code missing;
        std::set<std::string> stamps;
        for (const fs::directory_entry& file :
             fs::recursive_directory_iterator(fs::canonical(*path).parent_path() / "../lib/clang", missing))
            if (file.path().extension() == ".a") stamps.insert(stamp_of(file));
        digest.add(join(stamps, "\n"));
    }
}

void add_teachers_files(const std::optional<os::Path>& path, Digest& digest) {
    digest.add(path ? "given" : "not given");
    if (!path) return;
    if (!fs::is_directory(*path)) {
        for (const HandedIn& file : program_at(*path)) digest.add(file.path).add(file.read(SIZE_MAX));
        return;
    }
    // Unlike a student's folder, this one may hold links.
    for (const os::Path& file : std::set<os::Path>(
             fs::recursive_directory_iterator(*path, fs::directory_options::follow_directory_symlink), {}))
        if (fs::is_regular_file(file))
            digest.add(file.lexically_relative(*path).string()).add(os::read_file(file, SIZE_MAX));
}

/// A sanitizer cannot start under any such limit, and the feedback then lacks its findings.
bool limits_addresses() {
    rlimit limit{};
    return getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_max != RLIM_INFINITY;
}

std::string seal_of(const std::string& key, std::string_view bytes) {
    return std::string(cache_signature) + Digest().add(key).add(bytes).text();
}

}  // namespace

Cache::Cache(os::Path folder, const Settings& settings, sandbox::Isolation isolation)
    : folder_(std::move(folder)) {
    const auto& [exercise, seed, size, suite, reference, run, ignore_space] = settings;
    circumstances_.add(os::read_file("/proc/self/exe", SIZE_MAX))
        .add(exercise_text(exercise))
        .add(formatted("{} {} {} {} {} {}", seed, size.value_or(0), run.size(), ignore_space,
                       limits_addresses(), static_cast<int>(isolation)));
    add_tools(settings, circumstances_);
    add_teachers_files(suite, circumstances_);
    add_teachers_files(reference, circumstances_);
    // Whoever can write there can set marks.
    if (os::make_folders(folder_)) fs::permissions(folder_, fs::perms::owner_all);
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_))
        earlier_keys_.insert(entry.path().filename());
}

std::optional<Result> Cache::kept_under(const std::string& key) const {
    if (!earlier_keys_.contains(key)) return std::nullopt;
    try {
        const std::string entry = os::read_file(folder_ / key, std::size_t{1} << 30);
        const std::string bytes =
            entry.substr(std::min(entry.size(), cache_signature.size() + Digest::digits));
        return entry.starts_with(seal_of(key, bytes)) ? std::optional(result_from(bytes)) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

Result Cache::result_for(const ProgramFiles& program, const std::function<Result()>& mark) const {
    Digest digest = circumstances_;
    digest.add(program.path);
    for (const auto& [name, content, path, bytes] : program.files)
        digest.add(name).add(content).add(path).add(bytes);
    const std::string key = digest.text();
    if (std::optional<Result> kept = kept_under(key)) {
        kept->is_from_cache = true;
        return std::move(*kept);
    }
    Result result = mark();
    // Ctrl-C may have cut a run short.
    os::throw_if_interrupted();
    // A compiler that was stopped or crashed may do better the next time.
    if (!result.problem.empty() && result.problem != text_of(BuildFailure::refused)) return result;
    const std::string bytes = bytes_of(result);
    os::write_whole(folder_ / key, seal_of(key, bytes) + bytes);
    return result;
}

}  // namespace mazewalk
