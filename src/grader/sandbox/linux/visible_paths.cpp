#include <glob.h>
#include <unistd.h>

#include <algorithm>
#include <set>

#include "grader/sandbox/linux/confinement.hpp"
#include "grader/sandbox/sandbox.hpp"
#include "support/text.hpp"

namespace mazewalk::sandbox {

namespace fs = std::filesystem;

std::vector<std::string> system_paths() {
    // Not all of /usr and /etc: containers keep projects in /usr/src, and /etc holds secrets.
    constexpr const char* pattern =
        "{/bin,/lib*,/usr/{bin,lib*,include,share},/usr/local/{bin,lib*,include},"
        "/etc/{alternatives,ld.so.cache,clang,java*,python3*,perl,ssl/openssl.cnf}}";
    glob_t found{};
    std::vector<std::string> paths;
    if (glob(pattern, GLOB_BRACE, nullptr, &found) == 0)
        paths.assign(found.gl_pathv, found.gl_pathv + found.gl_pathc);
    globfree(&found);
    return paths;
}

std::vector<std::string> device_paths() {
    return {"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"};
}

std::vector<std::string> paths_to_hide(std::vector<os::Path> answers) {
    std::error_code missing;
    std::vector<os::Path> executables = {"/proc/self/exe"};
    for (const std::string_view folder : split_words(search_path, ":"))
        executables.push_back(os::Path(folder) / "mazewalk");
    answers.emplace_back("/usr/share/doc/mazewalk");
    for (const os::Path& executable : executables)
        if (const os::Path real = fs::canonical(executable, missing); !missing)
            answers.insert(answers.end(), {real, real.parent_path().parent_path() / "share/doc/mazewalk"});

    const std::vector<std::string> system = system_paths();
    std::set<std::string> names;
    for (const os::Path& answer : answers) {
        const os::Path real = fs::canonical(answer, missing);
        if (missing || !programs_may_enter(real.parent_path())) continue;
        for (const std::string& visible : system)
            if (const std::string folder = fs::canonical(visible, missing);
                !missing && is_within(real.native(), folder))
                names.insert(visible + real.native().substr(folder.size()));
    }
    std::vector<std::string> outermost;
    for (const std::string& name : names)
        if (std::ranges::none_of(outermost, [&](const std::string& outer) { return is_within(name, outer); }))
            outermost.push_back(name);
    return outermost;
}

bool programs_may_execute(const os::Path& path) {
    return geteuid() != 0 || (fs::status(path).permissions() & fs::perms::others_exec) != fs::perms::none;
}

bool programs_may_enter(const os::Path& folder) {
    for (os::Path part = folder; part.has_relative_path(); part = part.parent_path())
        if (!programs_may_execute(part)) return false;
    return true;
}

bool is_within(std::string_view path, std::string_view folder) {
    return path.starts_with(folder) && (path.size() == folder.size() || path[folder.size()] == '/');
}

}  // namespace mazewalk::sandbox
