#include <algorithm>

#include "assets/assets.hpp"
#include "exercises/buggles/java_files.hpp"
#include "exercises/file/exercise_file.hpp"
#include "exercises/marking.hpp"
#include "grader/intake/archives.hpp"
#include "grader/languages/java/java.hpp"
#include "grader/languages/program_files.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

constexpr const char* run_script_name = "run_autograder";

/// Copies a file or folder under `folder` in the package, and gives its path there.
std::string carry(const os::Path& path, const std::string& folder, std::vector<ZippedFile>& package) {
    const Files files = program_at(path);
    for (const HandedIn& file : files)
        package.push_back({folder + "/" + file.path, file.read(most_file_bytes)});
    return folder + (std::filesystem::is_directory(path) ? "" : "/" + files[0].path);
}

}  // namespace

std::string autograder_zip(const Settings& settings, const std::optional<std::string>& run_command,
                           std::vector<std::string>& warnings) {
#ifndef __x86_64__
    throw Error(
        "Gradescope runs x86-64 Linux, and the package carries this executable; make it on such a machine");
#endif
#ifndef MAZEWALK_IS_STATIC
    warnings.emplace_back(
        "this build needs shared libraries that Gradescope's image may lack; make the package with a default "
        "build");
#endif
    std::vector<ZippedFile> package = {{"mazewalk", os::read_file("/proc/self/exe", SIZE_MAX), true}};
    // The exercise goes along in full, with the flags that changed it.
    Exercise exercise = settings.exercise;
    exercise.hints = std::min(exercise.hints, exercise.gradescope.most_hints);

    for (Level& level : exercise.levels) {
        own::LevelSettings& own = level.own;

        if (!own.checker.empty())
            own.checker = carry(exercise.folder / own.checker, formatted("checker{}", level.number), package);
        if (!own.tests.empty() && !settings.suite && !level.left_out)
            own.tests = carry(exercise.folder / own.tests, formatted("tests{}", level.number), package);
    }
    package.push_back({"exercise.toml", exercise_text(exercise)});
    std::string options = formatted("--exercise source/exercise.toml --seed {}", settings.seed);
    if (settings.size) options += formatted(" --size {}", *settings.size);
    if (settings.ignore_space) options += " --ignore-space";
    if (settings.suite)
        options += " --suite " + shell_word("source/" + carry(*settings.suite, "suite", package));
    if (settings.reference)
        options += " --reference " + shell_word("source/" + carry(*settings.reference, "reference", package));

    // A student may write in any of the four languages.
    const std::string packages = formatted("clang gcc python3 javac:{}", jdk_package);
    if (run_command) {
        options += " --run=" + shell_word(*run_command);
        if (!is_word_of(file_name(settings.run[0]), "python3 java"))
            warnings.push_back(
                formatted("add the package that provides {} to setup.sh in the zip; if it is slow to start, "
                          "as a JVM is, give a small --suite too",
                          file_name(settings.run[0])));
    }
    package.push_back({"setup.sh", replace_all(assets::gradescope_setup_sh, "@PACKAGES@", packages), true});
    package.push_back({run_script_name, replace_all(assets::gradescope_run_sh, "@OPTIONS@", options), true});
    return zip_of(package);
}

bool could_be_a_package(const os::Path& file) {
    Allowance allowance = students_allowance;
    const Unpacked archive = unpack_file(file, allowance);
    return archive.flaw.empty() ? std::ranges::count(archive.files, run_script_name, &HandedIn::path) > 0
                                : extension_of(file.string()) == ".zip";
}

}  // namespace mazewalk
