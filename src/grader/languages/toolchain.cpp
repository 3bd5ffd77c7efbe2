#include "grader/languages/toolchain.hpp"

#include <algorithm>
#include <span>

#include "grader/intake/submission.hpp"
#include "grader/languages/instrument.hpp"
#include "support/format.hpp"
#include "support/os/scratch.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

std::unique_ptr<Toolchain> take_own_kind(const Files& files, const Recipe& recipe) {
    return recipe.take_own_kind(files);
}

// The first that takes the files has them.
constexpr std::array languages = {take_interpreted, take_c,      take_own_kind, take_binary,
                                  take_java,        take_python, take_script};

}  // namespace

std::unique_ptr<Toolchain> toolchain_for(const Opened& handed_in, const Recipe& recipe) {
    const auto& [files, unread] = handed_in;
    for (const auto take : languages)
        if (std::unique_ptr<Toolchain> toolchain = files.empty() ? nullptr : take(files, recipe))
            return toolchain;
    if (!unread.empty()) throw Unmarkable("no program could be read: " + joined_with_and(unread));
    if (files.empty()) throw Unmarkable("nothing was handed in: there are no files");
    throw Unmarkable(formatted("no program in C, C++, Java or Python and no executable among {}, and no {}",
                               first_paths_of(files), recipe.own_kind),
                     "for another language pass --run");
}

std::vector<Build> Toolchain::build_all(const sandbox::Workspace& workspace,
                                        const std::vector<Variant>& variants) const {
    std::vector<Build> builds(variants.size());
    std::ranges::transform(variants, builds.begin(),
                           [&](const Variant& one) { return build(workspace, one); });
    return builds;
}

TracedBuild Toolchain::build_traced(const sandbox::Workspace& workspace, const std::string& name,
                                    const Tracing& tracing) const {
    const Variant variant = {name, instrumented(tracing), Check::traced};
    TracedBuild traced{build(workspace, variant)};
    if (traced.build.command.empty()) traced.refused = blamed_by(traced.build.messages, variant.files);
    return traced;
}

os::Path stage(const sandbox::Workspace& workspace, const std::string& folder,
               const std::vector<SourceFile>& files) {
    const os::Path path = workspace.make_folder(folder, false);
    for (const SourceFile& file : files) {
        os::Path inner = path;
        for (const std::string_view part : split_words(folder_of(file.name), "/"))
            if (!std::filesystem::exists(inner /= part)) os::make_new_folder(inner, 0755);
        os::write_new_file(path / file.name, file.content, 0755);
    }
    return path / files[0].name;
}

std::string from_a_runs_folder(const sandbox::Workspace& workspace, const os::Path& file) {
    return ".." / file.lexically_relative(workspace.path());
}

std::string operand_for(const SourceFile& file, const SourceFile& main) {
    const std::string path =
        (os::Path("/") / file.path).lexically_relative((os::Path("/") / main.path).parent_path());
    return shell_word(path.starts_with('-') ? "./" + path : path);
}

std::string sed_script_for(const SourceFiles& files, std::size_t file, const Changes& changes) {
    const std::string resized = changed_files(files, changes)[file].content;
    const std::vector<std::string_view> before = split_lines(files[file].content);
    const std::vector<std::string_view> after = split_lines(resized);
    std::vector<std::string> commands;
    for (std::size_t i = 0; i < before.size(); ++i) {
        std::string line(after[i]);
        for (const std::string_view sign : {"\\", "/", "&"})
            line = replace_all(line, sign, formatted("\\{}", sign));
        if (before[i] != after[i]) commands.push_back(formatted("{}s/.*/{}/", i + 1, line));
    }
    return join(commands, ";");
}

std::string commands_to_copy(const SourceFiles& files, const Changes& changes, const std::string& folder,
                             bool takes_all) {
    if (std::ranges::all_of(changes, [&](const Change& one) { return text_in(files, one.span) == one.text; }))
        return "";
    std::set<std::string> folders;
    std::string commands;
    for (std::size_t i = 0; i < files.size(); ++i) {
        const std::string script = sed_script_for(files, i, changes);
        if (files[i].path.empty() || (script.empty() && !takes_all)) continue;
        const std::string copy = folder + '/' + files[i].name;
        folders.insert(shell_word(folder_of(copy)));
        commands += formatted(" && sed {} {} > {}", shell_word(script), operand_for(files[i], files[0]),
                              shell_word(copy));
    }
    return "mkdir -p " + join(folders, " ") + commands;
}

BuildFailure failure_in(const sandbox::RunResult& result) {
    using sandbox::Verdict;
    switch (result.verdict) {
        // Each compiler gives status 1 for an error in the source.
        case Verdict::exited:
            return result.code <= 1 ? BuildFailure::refused : BuildFailure::compiler_crashed;
        case Verdict::crashed:
        case Verdict::not_started: return BuildFailure::compiler_crashed;
        case Verdict::cpu_time:
        case Verdict::idle_time: return BuildFailure::too_slow;
        default: return BuildFailure::too_large;
    }
}

std::string_view text_of(BuildFailure failure) {
    switch (failure) {
        case BuildFailure::too_slow: return "the compiler was stopped: it took too long";
        case BuildFailure::too_large:
            return "the compiler was stopped: it took too much memory or disk space";
        case BuildFailure::compiler_crashed: return "the compiler crashed on it";
        default: return "it does not compile";
    }
}

std::string tidy_messages(const sandbox::RunResult& result, const os::Path& target) {
    // A compiler that is cut off may report that as a crash of its own.
    if (is_over_a_limit(failure_in(result))) return "";
    constexpr std::size_t most_lines = 60;
    std::string text;
    const std::vector<std::string_view> lines = split_lines(result.errors);
    for (std::string_view line : std::span(lines).first(std::min(lines.size(), most_lines))) {
        if (const std::size_t at = line.find(target.string()); at != std::string_view::npos) {
            text += abridged(line.substr(0, at), 100) + "(object file)";
            line.remove_prefix(std::min(line.find_first_of(": ", at + target.string().size()), line.size()));
        }
        text += abridged(replace_all(line, "\t", "    "), 240) + '\n';
    }
    if (lines.size() > most_lines) text += "(more messages are left out)\n";
    return text;
}

}  // namespace mazewalk
