#include <algorithm>

#include "assets/assets.hpp"
#include "grader/languages/python/files.hpp"
#include "grader/languages/toolchain.hpp"
#include "grader/languages/tree_table.hpp"
#include "support/format.hpp"
#include "support/json.hpp"
#include "support/os/processes.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

constexpr Dialect python_dialect = {
    .language = Language::python,
    .line_feed = "print()",
    .twins =
        "min max, any all, pop popleft, append appendleft extend, strip rstrip, "
        "keys values items, lower upper, sorted reversed, read readline,",
    .runs_for_a_run = 4,
    .runs_for_a_start = 300,
    .most_rebuilds = 12};

/// The folder of a workspace for assets/python.
constexpr std::string_view helpers_folder = "helpers";

os::Path python_program() {
    const std::optional<os::Path> python = os::find_program("python3", sandbox::search_path);
    if (!python)
        throw Error(formatted("Python programs need python3, and there is none in {}; install it",
                              sandbox::search_path));
    return *python;
}

/// Starts one of the helpers on the program whose files are in `folder`.
Build helper_on(std::string_view helper, const std::string& folder, const SourceFiles& files) {
    // With a fixed seed, a set of strings has the same order in every run.
    return {.command = {python_program(), "-B", formatted("../{}/mazewalk_{}.py", helpers_folder, helper),
                        "../" + folder, files[0].name},
            .environment = {"PYTHONHASHSEED=0", "PYTHONUTF8=1"}};
}

Run run_helper(const sandbox::Workspace& workspace, const os::Path& scratch, Build helper,
               std::string input = "") {
    sandbox::RunRequest request{std::move(helper.command), std::move(helper.environment), "",
                                std::move(input), compiler_limits};
    request.limits.output_bytes = 32 * sandbox::mebibyte;
    return sandbox::Sandbox(workspace, scratch, true).run(request);
}

Json json_of(const Tracing& tracing) {
    constexpr std::array way_names = {"instead", "before", "after", "first_value"};
    std::map<const Node*, int> numbers;
    Json cells = Json::array();
    for (const Node& node : tracing.tree.nodes) {
        if (sets_a_cell(node)) cells.add(static_cast<int>(numbers.size()));
        numbers.emplace(&node, numbers.size());
    }
    Json points = Json::array();
    for (std::size_t i = 0; i < tracing.points.size(); ++i) points.add(numbers.at(&tracing.points[i]));
    Json sites = Json::array();
    for (std::size_t i = 0; const auto& [node, way, choices] : tracing.sites) {
        Json codes = Json::array();
        for (std::size_t choice = 1; choice <= choices.size(); ++choice)
            codes.add(tracing.has({i, choice}) ? Json(choices[choice - 1]) : Json());
        sites.add(std::move(Json::array()
                                .add(numbers.at(node))
                                .add(way_names[static_cast<int>(way)])
                                .add(tracing.tree.indentation_of(*node))
                                .add(std::move(codes))));
        ++i;
    }
    Json resizing = Json::array();
    for (const auto& [span, text] : tracing.resizing)
        resizing.add(std::move(
            Json::array().add(static_cast<int>(span.file)).add(static_cast<int>(span.begin)).add(text)));
    return std::move(Json::object()
                         .set("points", std::move(points))
                         .set("cells", std::move(cells))
                         .set("sites", std::move(sites))
                         .set("resizing", std::move(resizing)));
}

class PythonToolchain : public Toolchain {
public:
    PythonToolchain(ProgramFiles program, const Recipe& recipe)
        : Toolchain(std::move(program)), recipe_(recipe) {}

    SizeNames survey(const sandbox::Workspace& workspace) const override {
        SourceFiles helpers;
        for (const auto& [path, content] : assets::python)
            helpers.push_back({std::string(path), std::string(content)});
        stage(workspace, std::string(helpers_folder), helpers);
        stage(workspace, "source", files().files);
        check_ =
            run_helper(workspace, workspace.make_scratch(), helper_on("modules", "source", files().files));
        const std::vector<std::string_view> words = split_words(check_.output);
        if (!words.empty())
            throw Unmarkable(
                words[0] == "python2"
                    ? "it is written in Python 2, and mazewalk runs Python 3"
                    : formatted("it imports {}, which is neither among its files nor installed",
                                abridged(words.back(), 60)),
                words[0] == "python2" ? "mark it by hand" : "install that under /usr, or mark it by hand");
        // An error in the source is told without a traceback.
        if (!check_.has_succeeded() &&
            (check_.errors.starts_with("Traceback") || !contains(check_.errors, "Error")) &&
            !is_over_a_limit(failure_in(check_)))
            throw Error(formatted("{} does not work in the sandbox; it must be version 3.9 or later\n{}",
                                  python_program().string(), tidy_messages(check_, workspace.path())));
        SyntaxTree tree(files().files, python_dialect);
        if (!check_.has_succeeded() || recipe_.size == 0 || parse(workspace, tree, {}) != Parsing::done)
            return {};
        return {size_clues_in(tree), recipe_.building.size_macro, recipe_.size, "NAME = SIZE"};
    }

    Build build(const sandbox::Workspace& workspace, const Variant& variant) const override {
        if (!check_.has_succeeded())
            return {.messages = tidy_messages(check_, workspace.path()), .failure = failure_in(check_)};
        stage(workspace, variant.name, variant.files);
        return helper_on("launcher", variant.name, variant.files);
    }

    /// At another size it runs a copy, and the student's files stay as they are.
    ShellCommands shell_commands(const Build& /*build*/, const Changes& resizing) const override {
        const SourceFiles& all = files().files;
        const std::string copies = commands_to_copy(all, resizing, "resized", true);
        const std::string& main = all[0].name;
        if (!contains(main, '/'))
            return {copies, "python3 " + (copies.empty() ? operand_for(all[0], all[0]) : "resized/" + main)};
        // A module of a package is started by its name, from the folder above the package.
        const os::Path root = copies.empty() ? os::Path(".").lexically_relative(folder_of(main)) : "resized";
        return {copies, formatted("env PYTHONPATH={} python3 -m {}", root.string(),
                                  replace_all(main.substr(0, main.rfind('.')), "/", "."))};
    }

    bool takes_batches() const override { return true; }
    bool needs_interpreter() const override { return true; }
    bool has_launcher() const override { return true; }
    bool has_prompts() const override {
        return std::ranges::any_of(files().files,
                                   [](const SourceFile& file) { return contains(file.content, "input"); });
    }

    const Dialect* dialect() const override { return &python_dialect; }

    Parsing parse(const sandbox::Workspace& workspace, SyntaxTree& tree,
                  const std::vector<Invocation>& samples) const override {
        Json runs = Json::array();
        for (const Invocation& sample : samples)
            runs.add(std::move(Json::object()
                                   .set("input", sample.input)
                                   .set("arguments", Json::array_of(sample.arguments))
                                   .set("reads", sample.reads)));
        const Run run =
            run_helper(workspace, workspace.make_scratch(), helper_on("types", "source", files().files),
                       Json::object().set("files", names()).set("samples", std::move(runs)).text());
        return run.has_succeeded() && read_tree_table(tree, run.output) ? Parsing::done : Parsing::failed;
    }

    TracedBuild build_traced(const sandbox::Workspace& workspace, const std::string& name,
                             const Tracing& tracing) const override {
        const auto with_build = [&](std::string_view helper) {
            Build build = helper_on(helper, "source", files().files);
            build.command.push_back(formatted("../{}/code", name));
            return build;
        };
        const Run run = run_helper(workspace, workspace.make_folder(name, true), with_build("rewrite"),
                                   json_of(tracing).set("files", names()).text());
        TracedBuild traced{run.has_succeeded() ? with_build("trace") : Build{.messages = run.errors}};
        const std::vector<std::string_view> numbers = split_words(run.output);
        for (std::size_t i = 0; i + 1 < numbers.size(); i += 2)
            traced.refused.insert({static_cast<std::size_t>(parse_integer(numbers[i]).value_or(0)),
                                   static_cast<std::size_t>(parse_integer(numbers[i + 1]).value_or(0))});
        return traced;
    }

    std::unique_ptr<Toolchain> edited(const SourceFiles& sources) const override {
        return std::make_unique<PythonToolchain>(ProgramFiles{files().path, sources}, recipe_);
    }

private:
    Json names() const {
        Json list = Json::array();
        for (const SourceFile& file : files().files) list.add(file.name);
        return list;
    }

    Recipe recipe_;
    mutable Run check_;  ///< The survey sets it. No size changes whether the source compiles.
};

}  // namespace

std::unique_ptr<Toolchain> take_python(const Files& files, const Recipe& recipe) {
    std::optional<ProgramFiles> found = python_files_among(files);
    return found ? std::make_unique<PythonToolchain>(std::move(*found), recipe) : nullptr;
}

}  // namespace mazewalk
