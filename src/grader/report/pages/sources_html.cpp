#include <algorithm>

#include "assets/assets.hpp"
#include "grader/report/pages/pages.hpp"
#include "support/format.hpp"
#include "support/html.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

/// For each line of the file that a fault or its fix names, those faults.
std::map<int, std::set<std::string>> faults_by_line(const Result& result, std::string_view file) {
    std::map<int, std::set<std::string>> found;
    for (const LevelResult& level : result.levels()) {
        for (std::size_t i = 0; i < level.faults.size(); ++i) {
            const Advice& fault = level.faults[i];
            const std::string name = formatted("{}, fault {}", level.name, i + 1);
            for (const QuotedLine& line : fault.lines)
                if (line.file == file) found[line.number].insert(name);
            if (!fault.fix) continue;
            for (const Fix::Part& part : fault.fix->parts)
                if (part.file == file) found[part.line].insert(name);
        }
    }
    return found;
}

Fields source_fields(const Result& result, const SourceText& file, std::string_view anchor) {
    constexpr std::size_t most_lines = 3000;
    const std::map<int, std::set<std::string>> faults = faults_by_line(result, file.name);
    const std::vector<std::string_view> texts = split_lines(file.text);
    std::vector<Fields> lines(std::min(texts.size(), most_lines));
    for (int number = 1; number <= std::ssize(lines); ++number) {
        Fields& line =
            lines[number - 1].text("code", abridged(replace_all(texts[number - 1], "\t", "    "), 300));
        if (faults.contains(number))
            line.text("note", join(faults.at(number), "; "))
                .text("id", line_id(anchor, result, file.name, number));
    }
    Fields fields;
    fields.text("file", file.name)
        .list("rows", lines)
        .text("left_out",
              texts.size() > most_lines ? counted(std::ssize(texts) - std::ssize(lines), "more line") : "");
    return fields;
}

}  // namespace

std::string line_id(std::string_view anchor, const Result& result, std::string_view file, int line) {
    return formatted("{}f{}l{}", anchor,
                     std::ranges::find(result.sources, file, &SourceText::name) - result.sources.begin(),
                     line);
}

std::string sources_html(const Result& result, std::string_view anchor) {
    std::vector<Fields> sources;
    sources.reserve(result.sources.size());
    for (const SourceText& source : result.sources) sources.push_back(source_fields(result, source, anchor));
    return Fields()
        .text("arithmetic", arithmetic_of(result))
        .text("closing", closing_feedback(result))
        .list("sources", sources)
        .fill(assets::sources_html);
}

}  // namespace mazewalk
