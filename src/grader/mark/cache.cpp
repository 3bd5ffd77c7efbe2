#include "grader/mark/cache.hpp"

#include <sys/resource.h>

#include "grader/sandbox/sandbox.hpp"
#include "support/error.hpp"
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

void add_tools(const std::vector<std::string>& more, Digest& digest) {
    std::vector<std::string> tools = {"clang", "clang++", "cc", "c++", "ld", "ld.gold", "javac", "python3"};
    tools.insert(tools.end(), more.begin(), more.end());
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

/// A sanitizer cannot start under any such limit, and the feedback then lacks its findings.
bool limits_addresses() {
    rlimit limit{};
    return getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_max != RLIM_INFINITY;
}

std::string seal_of(const std::string& key, std::string_view bytes) {
    return std::string(cache_signature) + Digest().add(key).add(bytes).text();
}

}  // namespace

Cache::Cache(os::Path folder, const Digest& settings, const std::vector<std::string>& more_tools)
    : folder_(std::move(folder)), circumstances_(settings) {
    circumstances_.add(os::read_file("/proc/self/exe", SIZE_MAX)).add(limits_addresses() ? "limited" : "");
    add_tools(more_tools, circumstances_);

    // Whoever can write there can set marks.
    if (os::make_folders(folder_)) fs::permissions(folder_, fs::perms::owner_all);
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_))
        earlier_keys_.insert(entry.path().filename());
}

std::string Cache::key_of(const ProgramFiles& program) const {
    Digest digest = circumstances_;
    digest.add(program.path);
    for (const auto& [name, content, path, bytes] : program.files)
        digest.add(name).add(content).add(path).add(bytes);
    return digest.text();
}

void Cache::keep(const ProgramFiles& program, const Result& result) const {
    // Ctrl-C may have cut a run short.
    os::throw_if_interrupted();
    const std::string key = key_of(program);
    const std::string bytes = bytes_of(result);
    os::write_whole(folder_ / key, seal_of(key, bytes) + bytes);
}

std::optional<Result> Cache::find(const ProgramFiles& program) const {
    const std::string key = key_of(program);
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

}  // namespace mazewalk
