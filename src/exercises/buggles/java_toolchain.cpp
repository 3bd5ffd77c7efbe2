#include "assets/assets.hpp"
#include "exercises/buggles/java_files.hpp"
#include "grader/languages/toolchain.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

/// The runs are short, and a JVM would take memory and threads by the size of the machine.
constexpr std::string_view small_jvm =
    "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:ActiveProcessorCount=1 -XX:-UsePerfData -Xms16m "
    "-Xlog:disable";

/// The folder with javac and its own java.
os::Path jdk_programs() {
    const std::optional<os::Path> javac = os::find_program("javac", sandbox::search_path);
    if (!javac)
        throw Error(formatted("Java classes need a JDK, and there is no javac in {}; install {}",
                              sandbox::search_path, jdk_package));
    return std::filesystem::canonical(*javac).parent_path();
}

SourceFiles course_sources() {
    SourceFiles files;
    for (const auto& [path, content] : assets::java)
        files.push_back({std::string(path), std::string(content)});
    return files;
}

/// A Buggle class, built together with mazewalk's own version of the course's classes.
class JavaToolchain : public Toolchain {
public:
    JavaToolchain(BuggleFiles found, std::int64_t memory_mib)
        : Toolchain(std::move(found.program)),
          world_(std::move(found.world)),
          buggle_(std::move(found.buggle)),
          memory_mib_(memory_mib) {}

    Build build(const sandbox::Workspace& workspace, const Variant& /*variant*/) const override {
        const os::Path jdk = jdk_programs();
        const os::Path classes = workspace.make_folder("classes", true);
        stage(workspace, "course", course_sources());
        stage(workspace, "source", files().files);
        sandbox::Sandbox box(workspace, classes, true);
        const auto compile = [&](const SourceFiles& sources) {
            return box.run(compile_request(jdk, workspace, sources));
        };
        const auto has_built = [](const sandbox::RunResult& result) {
            return result.verdict == sandbox::Verdict::exited && result.code == 0;
        };
        sandbox::RunResult result = compile(files().files);
        // A failed build is the student's only if the course's classes build without it.
        if (!has_built(result) &&
            (!contains(result.errors, ".java:") || contains(result.errors, "../course/") ||
             contains(result.errors, "error while writing"))) {
            os::empty_folder(classes);
            if (const sandbox::RunResult alone = compile({}); !has_built(alone))
                throw Error(
                    formatted("{} cannot build the course's classes here; check the disk space, or install "
                              "{}, version 11 or later\n{}",
                              (jdk / "javac").string(), jdk_package, tidy_messages(alone, classes)));
            // The machine's trouble may have passed in the meantime.
            if (!is_over_a_limit(failure_in(result))) result = compile(files().files);
        }
        if (has_built(result)) return {.command = run_command(jdk), .folder = classes};

        std::string messages = '\n' + tidy_messages(result, classes);
        for (const SourceFile& file : files().files)
            messages =
                replace_all(messages, formatted("\n{}:", file.name), formatted("\n{}:", name_of(file)));
        return {.messages = messages.substr(1), .failure = failure_in(result)};
    }

    ShellCommands shell_commands(const Build& /*build*/, const Changes& /*resizing*/) const override {
        return {"", "--program " + shell_word(file_name(files().path))};
    }

private:
    static sandbox::RunRequest compile_request(const os::Path& jdk, const sandbox::Workspace& workspace,
                                               const SourceFiles& sources) {
        sandbox::RunRequest request{.arguments = {jdk / "javac", "-J-Xmx256m"},
                                    .environment = {"LC_ALL=C.UTF-8"},
                                    .folder = workspace.path() / "source",
                                    .limits = compiler_limits};
        request.limits.address_space_bytes = 0;  // A JVM reserves gigabytes that it never uses.
        std::vector<std::string>& words = request.arguments;
        for (const std::string_view flag : split_words(small_jvm)) words.push_back(formatted("-J{}", flag));
        // The usual way to join strings would be set up anew for each world.
        words.insert(words.end(), {"-XDstringConcat=inline", "-encoding", "UTF-8", "-proc:none", "-nowarn",
                                   "-d", "../classes", "-classpath", "../classes", "-sourcepath", "../course",
                                   "../course/mazewalk/Runner.java"});
        for (const SourceFile& file : sources) words.push_back(file.name);
        return request;
    }

    std::vector<std::string> run_command(const os::Path& jdk) const {
        std::vector<std::string> words = {jdk / "java", formatted("-Xmx{}m", memory_mib_ / 2)};
        for (const std::string_view flag : split_words(small_jvm)) words.emplace_back(flag);
        // Reflection would write a class of its own for each world's move().
        words.insert(words.end(),
                     {"-Dsun.reflect.inflationThreshold=2000000000", "-XX:MaxJavaStackTraceDepth=32",
                      "-XX:-OmitStackTraceInFastThrow", "-Djava.awt.headless=true", "-classpath", ".",
                      "mazewalk.Runner", world_, buggle_});
        return words;
    }

    std::string world_;
    std::string buggle_;
    std::int64_t memory_mib_;
};

}  // namespace

std::unique_ptr<Toolchain> take_buggle_class(const Files& files, const Exercise& exercise) {
    if (std::optional<BuggleFiles> found =
            exercise.java ? buggle_files_among(files, *exercise.java) : std::nullopt)
        return std::make_unique<JavaToolchain>(std::move(*found), exercise.limits.memory_mib);
    const std::vector<const Exercise*> others = java_exercises_among(files);
    if (others.empty()) return nullptr;
    throw Unmarkable("its Buggle class is for another exercise",
                     formatted("pass --exercise {}", others[0]->name));
}

}  // namespace mazewalk
