#include <algorithm>

#include "cli/commands/grade/options.hpp"
#include "grader/intake/class_list.hpp"
#include "grader/languages/program_files.hpp"
#include "grader/mark/cache.hpp"
#include "grader/report/report.hpp"
#include "support/format.hpp"
#include "support/html.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk::cli {
namespace {

bool is_own_report(const DownloadEntry& file) {
    if (has_extension(file.name, ".zip") && file.children)
        return file.name == "autograder.zip" &&
               std::ranges::count(file.children(), "run_autograder", &DownloadEntry::name) > 0;
    const std::string start = file.start(page_signature.size());
    return std::ranges::any_of(std::array{csv_signature, page_signature, junit_signature, json_signature,
                                          gradescope_signature, cache_signature},
                               [&](std::string_view signature) { return start.starts_with(signature); });
}

std::string layout_choices() {
    std::string choices;
    for (const Platform* platform : platforms) choices.append(platform->name) += '|';
    return choices.append(plain_layout);
}

}  // namespace

std::vector<Option> class_options() {
    static const std::string layouts = layout_choices();
    return {{"class", "PATH", "Mark each student of this download, which is a folder or an archive"},
            {"layout", layouts, "Say which platform made the download; entries is one folder or file each"},
            {"list", "", "Mark nothing, but list each student's name, id, program and unused files"},
            {"shard", "I/N", "Mark only the I-th of N parts of the class"}};
}

ClassList class_of(const Arguments& arguments, Console& console) {
    ClassList list;
    std::vector<std::string> warnings;
    if (const std::optional<std::string> download = arguments.text("class"))
        list = class_list(*download, arguments.text("layout"), {program_sign, is_own_report, with_neighbours},
                          warnings);
    for (const std::string& warning : warnings) console.alert(warning);
    const auto inputs = std::make_shared<std::vector<os::Path>>();
    for (const InputPath& input : arguments.inputs) inputs->emplace_back(input.path);
    for (const std::string& path : arguments.operands) {
        if (!std::filesystem::exists(path))
            throw Error(
                formatted("{} does not exist; name a source file, an executable, a folder or a zip", path));
        list.submissions.push_back({path, [path, inputs] { return program_at(path, *inputs); }, {path}});
    }
    if (list.submissions.empty())
        throw Error("nothing to grade; name a submission, as in: mazewalk grade a1.c");
    return list;
}

std::span<const Submission> shard_of(const std::vector<Submission>& all, const Arguments& arguments) {
    const std::string shard = arguments.text("shard").value_or("1/1");
    const std::size_t slash = shard.find('/');
    const std::int64_t index = parse_integer(shard.substr(0, slash)).value_or(0);
    const std::int64_t count =
        slash == std::string::npos ? 0 : parse_integer(shard.substr(slash + 1)).value_or(0);
    if (index < 1 || index > count || count > 1'000'000)
        throw Error(formatted("--shard is {}; give I/N with I from 1 to N, as in 2/4", in_quotes(shard)));
    return {all.begin() + std::ssize(all) * (index - 1) / count,
            all.begin() + std::ssize(all) * index / count};
}

}  // namespace mazewalk::cli
