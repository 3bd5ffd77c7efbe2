#include "exercises/showing.hpp"

#include <algorithm>

#include "assets/assets.hpp"
#include "maze/render/svg_map.hpp"
#include "support/format.hpp"
#include "support/html.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

std::string input_file_of(const Case& test) {
    return test.invocation.reads.empty() ? "failing.txt" : shell_word(test.invocation.reads);
}

}  // namespace

std::string command_to_save(const Case& test) {
    std::string format = test.invocation.input;
    for (const auto& [sign, spelling] : {std::pair("\\", "\\\\"), {"%", "%%"}, {"\n", "\\n"}})
        format = replace_all(format, sign, spelling);
    return formatted("printf {}{} > {}", format.starts_with('-') ? "-- " : "", shell_word(format),
                     input_file_of(test));
}

std::string command_to_run(const Trial& trial, Program& program) {
    const Case& test = *trial.test;
    const auto [build, run] = program.shell_commands(test.size());
    std::string command = formatted("{}{} && timeout {} {}", build.empty() ? "" : build + " && ",
                                    command_to_save(test), 2 + program.limits().cpu_ms / 1000, run);
    for (const std::string& argument : test.invocation.arguments) command += ' ' + shell_word(argument);
    command += " < " + input_file_of(test);
    if (trial.run.verdict == sandbox::Verdict::output) return command + " | head -c 2000";
    return test.invocation.writes.empty()
               ? command
               : formatted("{}; cat {}", command, shell_word(test.invocation.writes));
}

std::string figures_html(Size size, const std::vector<std::pair<std::string, std::string>>& figures) {
    const int width = size.columns * svg::cell_units + 4;
    std::vector<Fields> fields;
    for (const auto& [caption, shapes] : figures)
        fields.emplace_back().text("caption", caption).text("shapes", shapes);
    return Fields()
        .number("pixels", std::min(width * 3 / 2, 340))
        .number("width", width)
        .number("height", size.rows * svg::cell_units + 4)
        .list("figures", fields)
        .fill(assets::maps_html);
}

}  // namespace mazewalk
