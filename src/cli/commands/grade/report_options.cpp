#include "cli/commands/commands.hpp"
#include "cli/commands/grade/options.hpp"
#include "support/digest.hpp"
#include "support/format.hpp"
#include "support/html.hpp"
#include "support/os/interrupt.hpp"
#include "support/text.hpp"

namespace mazewalk::cli {
namespace {

struct ReportKind {
    Option option;
    MakeReport make;
    bool is_for_one_submission = false;
};

constexpr std::array report_kinds = {
    ReportKind{output_option("csv", "Write a table of marks, with a row for each student", csv_signature),
               make_csv_report},
    ReportKind{output_option("html", "Write one page with all feedback, in which you can mark by hand",
                             page_signature),
               make_html_report},
    ReportKind{output_option("junit", "Write JUnit XML for CI", junit_signature), make_junit_report},
    ReportKind{output_option("json", "Write everything as JSON", json_signature), make_json_report},
    ReportKind{output_option("gradescope", "Write Gradescope's results.json for one submission",
                             gradescope_signature),
               make_gradescope_report, true},
    ReportKind{output_option("patch", "Write one submission's fixes as a file that the patch command applies",
                             patch_signature),
               make_patch_report, true},
};

}  // namespace

std::vector<Option> report_options() {
    std::vector<Option> options;
    options.reserve(report_kinds.size());
    for (const ReportKind& kind : report_kinds) options.push_back(kind.option);
    return options;
}

void check_report_options(const Arguments& arguments, std::size_t submissions) {
    for (const ReportKind& kind : report_kinds)
        if (kind.is_for_one_submission && arguments.has(kind.option.name) && submissions != 1)
            throw Error(formatted("--{} reports on one submission; name just one", kind.option.name));
}

std::string command_to_mark_again(const Arguments& arguments) {
    std::string command = "mazewalk grade";
    for (const std::string& operand : arguments.operands)
        command += ' ' + shell_word(operand.starts_with('-') ? "./" + operand : operand);
    for (const Command grade = grade_command(); const Option& option : grade.options) {
        const std::optional<std::string> value = arguments.text(option.name);
        if (!value || option.name == "adjust") continue;
        command += formatted(" --{}", option.name);
        if (!option.value.empty()) command += (value->starts_with("--") ? '=' : ' ') + shell_word(*value);
    }
    return command;
}

std::string place_digest(const Arguments& arguments) {
    std::error_code is_a_pipe;
    return Digest()
        .add(std::filesystem::canonical(arguments.text("class").value_or("."), is_a_pipe).string())
        .text();
}

ReportFiles::Open::Open(const std::string& path, MakeReport make, const ReportContext& context)
    : file(path), sink([this](std::string_view bytes) { file.write(bytes); }), report(make(sink, context)) {}

ReportFiles::ReportFiles(const Arguments& arguments, const ReportContext& context) {
    for (const ReportKind& kind : report_kinds)
        if (const std::optional<std::string> path = arguments.text(kind.option.name))
            reports_.emplace_back(*path, kind.make, context);
}

void ReportFiles::add(const Result& result) {
    for (Open& open : reports_) open.report->add(result);
}

void ReportFiles::finish() {
    for (Open& open : reports_) {
        open.report->finish();
        open.sink.flush();
        open.file.close();
    }
    os::throw_if_interrupted();
    for (Open& open : reports_) open.file.commit();
}

}  // namespace mazewalk::cli
