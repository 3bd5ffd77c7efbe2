#include "grader/languages/java/java.hpp"

#include <algorithm>

#include "assets/assets.hpp"
#include "grader/languages/java/files.hpp"
#include "grader/languages/tree_table.hpp"
#include "support/format.hpp"
#include "support/os/processes.hpp"
#include "support/paths.hpp"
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

/// The folder of a workspace for assets/java.
constexpr const char* course_folder = "../course";

/// Starts java or javac in that folder.
sandbox::RunRequest request_to_jdk(const std::string& tool, const os::Path& folder) {
    sandbox::RunRequest request{.arguments = {jdk_programs() / tool},
                                .environment = {"LC_ALL=C.UTF-8"},
                                .folder = folder,
                                .limits = compiler_limits};
    request.limits.address_space_bytes = 0;  // A JVM reserves gigabytes that it never uses.
    request.limits.output_bytes = 32 * sandbox::mebibyte;
    // Each choice of a traced build lies within the one before it.
    const std::string flags = formatted("-Xmx384m -Xss16m {}", small_jvm);
    for (const std::string_view flag : split_words(flags))
        request.arguments.push_back(formatted("{}{}", tool == "javac" ? "-J" : "", flag));
    return request;
}

class JavaToolchain : public Toolchain {
public:
    JavaToolchain(ProgramFiles program, JavaHarness harness, const Recipe& recipe)
        : Toolchain(std::move(program)), harness_(std::move(harness)), recipe_(recipe) {
        dialect_.twins = harness_.twins;
    }

    SizeNames survey(const sandbox::Workspace& workspace) const override {
        SourceFiles course;
        for (const auto& [path, content] : assets::java)
            if (files().has_harness || path.starts_with("mazewalk/"))
                course.push_back({std::string(path), std::string(content)});
        stage(workspace, "course", course);
        if (files().has_harness) return {};
        return {size_clues_in(files().files), recipe_.building.size_macro, recipe_.size,
                "static final int NAME = SIZE;"};
    }

    Build build(const sandbox::Workspace& workspace, const Variant& variant) const override {
        const bool is_traced = variant.check == Check::traced;
        const os::Path classes = workspace.make_folder(variant.name, true);
        const os::Path folder = stage(workspace, variant.name + "-source", variant.files).parent_path();
        sandbox::Sandbox box(workspace, classes, true);
        Run result = box.run(compile_request(folder, variant, variant.files));
        // A failed build is the student's only if our own classes build without it.
        if (!result.has_succeeded() && !is_traced &&
            (!contains(result.errors, ".java:") || contains(result.errors, course_folder) ||
             contains(result.errors, "error while writing"))) {
            os::empty_folder(classes);
            if (const Run alone = box.run(compile_request(folder, variant, {})); !alone.has_succeeded())
                throw Error(formatted(
                    "{} cannot build mazewalk's own classes here; check the disk space, or install {}, "
                    "version 11 or later\n{}",
                    (jdk_programs() / "javac").string(), jdk_package, tidy_messages(alone, classes)));
            // The machine's trouble may have passed in the meantime.
            if (!is_over_a_limit(failure_in(result)))
                result = box.run(compile_request(folder, variant, variant.files));
        }
        if (result.has_succeeded()) {
            Build build{
                started_with({"-classpath", "../" + variant.name, "mazewalk." + launcher_of(variant)})};
            std::ranges::copy(harness_.arguments, std::back_inserter(build.command));
            // All worlds share a JVM, and none may leave a file for the next.
            if (files().has_harness) build.folder = classes;
            return build;
        }
        if (is_traced) return {.messages = result.errors};
        std::string messages = '\n' + tidy_messages(result, classes);
        for (const SourceFile& file : files().files)
            messages =
                replace_all(messages, formatted("\n{}:", file.name), formatted("\n{}:", name_of(file)));
        return {.messages = messages.substr(1), .failure = failure_in(result)};
    }

    ShellCommands shell_commands(const Build& /*build*/, const Changes& resizing) const override {
        const SourceFiles& all = files().files;
        if (files().has_harness) return {"", "--program " + shell_word(file_name(files().path))};
        const std::string copies = commands_to_copy(all, resizing, "resized", false);
        std::string command = copies + (copies.empty() ? "" : " && ") + "javac -d classes";
        for (std::size_t i = 0; i < all.size(); ++i)
            command += ' ' + (sed_script_for(all, i, resizing).empty() ? operand_for(all[i], all[0])
                                                                       : "resized/" + all[i].name);
        return {command, "java -cp classes " + shell_word(harness_.arguments[0])};
    }

    bool takes_batches() const override { return has_launcher(); }
    bool needs_interpreter() const override { return has_launcher(); }
    bool has_launcher() const override { return !files().has_harness; }
    std::int64_t runtime_bytes() const override { return 128 * sandbox::mebibyte; }

    std::vector<Build> runtime_probes(const sandbox::Workspace& /*workspace*/) const override {
        return {{started_with({"--version"})}};
    }

    const Dialect* dialect() const override { return &dialect_; }

    Parsing parse(const sandbox::Workspace& workspace, SyntaxTree& tree,
                  const std::vector<Invocation>& /*samples*/) const override {
        sandbox::RunRequest request =
            request_to_jdk("java", stage(workspace, "syntax-source", files().files).parent_path());
        request.arguments.insert(request.arguments.end(),
                                 {formatted("{}/mazewalk/SyntaxReader.java", course_folder), course_folder});
        for (const SourceFile& file : files().files) request.arguments.push_back(file.name);
        const Run run = sandbox::Sandbox(workspace, workspace.make_scratch(), false).run(request);
        return run.has_succeeded() && read_tree_table(tree, run.output) ? Parsing::done : Parsing::failed;
    }

    std::unique_ptr<Toolchain> edited(const SourceFiles& sources) const override {
        return java_toolchain({files().path, sources, {}, files().has_harness}, harness_, recipe_);
    }

private:
    const std::string& launcher_of(const Variant& variant) const {
        return variant.check == Check::traced ? harness_.traced_launcher : harness_.launcher;
    }

    sandbox::RunRequest compile_request(const os::Path& folder, const Variant& variant,
                                        const SourceFiles& sources) const {
        sandbox::RunRequest request = request_to_jdk("javac", folder);
        std::vector<std::string>& words = request.arguments;
        // The usual way to join strings would be set up anew for each run.
        words.insert(words.end(), {"-XDstringConcat=inline", "-encoding", "UTF-8", "-proc:none", "-nowarn",
                                   "-d", "../" + variant.name, "-classpath", "../" + variant.name,
                                   "-sourcepath", course_folder});
        // No code of ours names these two.
        for (const std::string& own : {launcher_of(variant), std::string("Exit")})
            words.push_back(formatted("{}/mazewalk/{}.java", course_folder, own));
        if (variant.check == Check::traced)
            words.insert(words.end(), {"-XDrawDiagnostics", "-XDshould-stop.ifError=FLOW", "-Xmaxerrs",
                                       "9999", "-g:none"});
        for (const SourceFile& file : sources) words.push_back(file.name);
        return request;
    }

    std::vector<std::string> started_with(std::initializer_list<std::string> more) const {
        std::vector<std::string> words = {
            jdk_programs() / "java",
            formatted("-Xmx{}m", recipe_.memory_mib / (files().has_harness ? 2 : 1))};
        for (const std::string_view flag : split_words(small_jvm)) words.emplace_back(flag);
        // Reflection would write a class of its own for each run's main().
        words.insert(words.end(),
                     {"-Dsun.reflect.inflationThreshold=2000000000", "-XX:MaxJavaStackTraceDepth=32",
                      "-XX:-OmitStackTraceInFastThrow", "-Djava.awt.headless=true", "-Djava.io.tmpdir=."});
        words.insert(words.end(), more);
        return words;
    }

    JavaHarness harness_;
    Recipe recipe_;
    // A method's bytecode may not pass 64 KiB.
    Dialect dialect_ = {.language = Language::java,
                        .line_feed = "System.out.println();",
                        .runs_for_a_run = 3,
                        .runs_for_a_start = 3000,
                        .most_rebuilds = 2,
                        .most_bytes_in_a_function = 80'000};
};

}  // namespace

std::unique_ptr<Toolchain> java_toolchain(ProgramFiles program, JavaHarness harness, const Recipe& recipe) {
    return std::make_unique<JavaToolchain>(std::move(program), std::move(harness), recipe);
}

std::unique_ptr<Toolchain> take_java(const Files& files, const Recipe& recipe) {
    const std::vector<JavaFile> all = java_files_in(files);
    Files mains;
    for (const JavaFile& java : all)
        if (!java.source.main_class.empty()) mains.push_back(java.file);
    if (mains.empty()) return nullptr;
    narrow_to(mains, [](const HandedIn& file) { return !stem_of(file.path).ends_with("Test"); });
    const auto file_of = [&](const HandedIn& file) {
        return &*std::ranges::find(all, file.path, [](const JavaFile& java) { return java.file.path; });
    };
    // A class that another uses may have a main of its own, to try it out.
    const Files every_main = mains;
    narrow_to(mains, [&](const HandedIn& file) {
        return is_named_as_a_program(file) || std::ranges::none_of(every_main, [&](const HandedIn& other) {
                   return stem_of(other.path) != stem_of(file.path) && other.remoteness <= file.remoteness &&
                          file_of(other)->source.words.contains(stem_of(file.path));
               });
    });
    const JavaFile* first = file_of(likeliest_program(mains));
    ProgramFiles program{.path = first->file.path, .passed_over = other_versions(first->file, mains)};
    for (const JavaFile* java : needed_by(first, all, "", program.passed_over))
        add_source(*java, java->source.text, program.files);
    constexpr std::string_view twins =
        "print println, x y, min max, floor ceil, push add addFirst addLast, "
        "pop poll peek, pollFirst pollLast, removeFirst removeLast, getFirst getLast, next nextLine,";
    return java_toolchain(std::move(program), {.arguments = {first->source.main_class}, .twins = twins},
                          recipe);
}

}  // namespace mazewalk
