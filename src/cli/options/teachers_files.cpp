#include "cli/options/teachers_files.hpp"

#include "cli/terminal/input.hpp"
#include "gradebook/adjustments.hpp"
#include "support/format.hpp"

namespace mazewalk::cli {
namespace {

std::string table_bytes(const Input& file) {
    constexpr std::size_t most_bytes = 16 << 20;
    std::string bytes = file.read_bytes(most_bytes + 1);
    if (bytes.size() > most_bytes)
        throw InputError(
            0, formatted("it is over the limit of {} MiB; leave out some columns", most_bytes >> 20));
    return bytes;
}

}  // namespace

std::vector<Option> teachers_file_options() {
    return {
        {"adjust", "FILE", "Add a person's marks, from a CSV with student,item,marks,reason"},
        {"gradebook", "FILE", "The gradebook as downloaded from Canvas, Moodle, Blackboard or Brightspace"},
        {.name = "gradebook-out",
         .value = "FILE",
         .help = "Write that gradebook with the totals filled in",
         .writes = Writes::file,
         .copies = "gradebook"},
        {"column", "NAME", "The gradebook's column for the totals, if it has several"}};
}

std::vector<std::vector<Adjustment>> adjustments_of(const Arguments& arguments, const ClassList& students,
                                                    const Exercise& exercise, Console& console) {
    if (!arguments.has("adjust")) return std::vector<std::vector<Adjustment>>(students.submissions.size());
    Input file(*arguments.text("adjust"), "adjustments", console);
    return file.read([&](const ByteSource&, Warnings& warnings) {
        return read_adjustments(table_bytes(file), exercise, students.submissions, warnings);
    });
}

std::optional<GradebookFile> gradebook_of(const Arguments& arguments, const ClassList& students,
                                          const Exercise& exercise, Console& console) {
    if (!arguments.has("gradebook")) return std::nullopt;
    Input file(*arguments.text("gradebook"), "a gradebook", console);
    GradebookFile gradebook = file.read([&](const ByteSource&, Warnings&) {
        return GradebookFile(table_bytes(file), arguments.text("column"), students, exercise);
    });
    for (const std::string& warning : gradebook.warnings()) console.warn(warning);
    return gradebook;
}

}  // namespace mazewalk::cli
