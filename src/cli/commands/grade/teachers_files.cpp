#include "cli/commands/grade/options.hpp"
#include "cli/terminal/input.hpp"
#include "grader/report/gradebook/adjustments.hpp"
#include "support/format.hpp"
#include "support/os/files.hpp"

namespace mazewalk::cli {
namespace {

constexpr std::size_t most_bytes = 16 << 20;

std::string table_bytes(const Input& file) {
    std::string bytes = file.read_bytes(most_bytes + 1);
    if (bytes.size() > most_bytes)
        throw InputError(
            0, formatted("it is over the limit of {} MiB; leave out some columns", most_bytes >> 20));
    return bytes;
}

/// What the option's output would replace; empty unless that could be a table.
std::string bytes_replaced_by(const Arguments& arguments, std::string_view option) {
    const os::Path path = *arguments.text(option);
    const std::string start =
        !os::stream_named(path) && std::filesystem::is_regular_file(path) ? os::file_start(path, 1) : "";
    return start.empty() || start == "<" || start == "{" ? "" : os::file_start(path, most_bytes);
}

/// Adds the name of the option's file to an InputError.
template <typename Action>
auto blaming(const Arguments& arguments, std::string_view option, Action action) {
    try {
        return action();
    } catch (const InputError& error) {
        throw Error(formatted("{}:{}: {}", *arguments.text(option), error.line, error.what()));
    }
}

Filling filling_of(const Arguments& arguments) {
    const std::optional<std::string> scale = arguments.text("scale");
    return {arguments.text("column"),
            !scale            ? Scale::unsaid
            : scale == "none" ? Scale::none
                              : Scale::column,
            arguments.has("replace-marks")};
}

Maximum maximum_of(const Rubric& rubric) {
    const std::vector<LevelResult> levels = blank_levels(rubric);
    Hundredths most = most_of(levels);
    for (const auto& [name, marks] : rubric.policy.by_hand) most += marks;
    return {most, most - bonus_of(levels)};
}

}  // namespace

std::vector<Option> teachers_file_options() {
    return {
        {"adjust", "FILE",
         "Add a person's marks, from a CSV with student,item,marks,reason or --csv's table"},
        {"gradebook", "FILE", "The gradebook as downloaded from Canvas, Moodle, Blackboard or Brightspace"},
        {.name = "gradebook-out",
         .value = "FILE",
         .help = "Write that gradebook with the totals filled in",
         .writes = Writes::file,
         .copies = "gradebook"},
        {"column", "NAME", "The gradebook's column for the totals, if it has several"},
        {"scale", "column|none",
         "If that column is out of another number, scale the totals to it, or do not"},
        {"replace-marks", "", "Replace the marks that the gradebook's column has already"}};
}

TeachersFiles::TeachersFiles(const Arguments& arguments, const ClassList& students, const Rubric& rubric,
                             Console& console)
    : arguments_(arguments), students_(students), rubric_(rubric), adjustments_(students.submissions.size()) {
    if (const std::optional<std::string> path = arguments.text("adjust")) {
        Input file(*path, "adjustments", console);
        adjustments_ = file.read([&](const ByteSource&, Warnings& warnings) {
            return read_adjustments(table_bytes(file), rubric, students.submissions, warnings);
        });
    }
    if (const std::optional<std::string> path = arguments.text("gradebook")) {
        Input file(*path, "a gradebook", console);
        gradebook_ = file.read([&](const ByteSource&, Warnings&) {
            return GradebookFile(table_bytes(file), filling_of(arguments), students, maximum_of(rubric));
        });
        for (const std::string& warning : gradebook_->warnings()) console.alert(warning);
    }
}

void TeachersFiles::guard_outputs(const Command& command) const {
    for (const Option& option : command.options) {
        if (option.writes != Writes::file || !arguments_.has(option.name)) continue;
        const Output output = option.name == "csv"             ? Output::marks_table
                              : option.name == "gradebook-out" ? Output::gradebook
                                                               : Output::other;
        const std::string typed = typed_work_in(bytes_replaced_by(arguments_, option.name), output, rubric_,
                                                students_.submissions, adjustments_);
        if (!typed.empty())
            throw Error(formatted("--{0} {1} would replace {2}; nothing was written. Give --{0} another file",
                                  option.name, *arguments_.text(option.name), typed));
    }
}

void TeachersFiles::apply(std::size_t student, Result& result) {
    blaming(arguments_, "adjust", [&] { adjust(result, adjustments_[student]); });
    if (gradebook_) gradebook_->fill(student, result);
}

std::optional<std::string> TeachersFiles::filled_gradebook() const {
    if (!gradebook_) return std::nullopt;
    std::string bytes = blaming(arguments_, "gradebook", [&] { return gradebook_->bytes(); });
    const std::string typed = arguments_.has("replace-marks")
                                  ? ""
                                  : cell_only_in(bytes_replaced_by(arguments_, "gradebook-out"), bytes);
    if (!typed.empty())
        throw Error(
            formatted("--gradebook-out {} would replace {}; nothing was written. Give it another file, or "
                      "pass --replace-marks",
                      *arguments_.text("gradebook-out"), typed));
    return bytes;
}

std::vector<std::string> TeachersFiles::remarks() const {
    return gradebook_ ? gradebook_->remarks() : std::vector<std::string>();
}

}  // namespace mazewalk::cli
