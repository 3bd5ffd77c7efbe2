#include <algorithm>

#include "grader/report/feedback.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

std::size_t lines_in(std::string_view text) {
    return std::ranges::count(text, '\n');
}

std::string fix_text(const Fix& fix) {
    constexpr std::size_t most_lines = 6;
    Lines lines;
    for (const Fix::Part& part : fix.parts) {
        std::string place = formatted("{}:{}: ", part.file, part.line);
        for (const std::string& line : signed_lines(part))
            lines.push_back(std::exchange(place, std::string(place.size(), ' ')) + line);
    }
    if (lines.size() > most_lines) {
        lines[most_lines - 1] =
            formatted("({} more lines; --patch FILE writes them all)", lines.size() - most_lines + 1);
        lines.resize(most_lines);
    }
    return join(lines, "\n") + '\n';
}

std::string lines_text(const Advice& fault) {
    const auto is_in_the_fix = [&](const QuotedLine& line) {
        return fault.fix && std::ranges::any_of(fault.fix->parts, [&](const Fix::Part& part) {
                   return part.file == line.file && part.line == line.number;
               });
    };
    std::string text;
    for (const QuotedLine& line : fault.lines)
        if (!is_in_the_fix(line)) text += formatted("  {}\n", line_text(line));
    return text.empty() ? text : (fault.fix ? "The mistake may also be here:\n" : "Where to look:\n") + text;
}

}  // namespace

std::string indented(std::string_view text, std::string_view indent) {
    std::string result;
    for (const std::string_view line : split_lines(text))
        result.append(line.empty() ? "" : indent).append(line) += '\n';
    return result;
}

std::string details_of(const Mistake& mistake) {
    const bool is_named_on_top = !mistake.id.empty() && !mistake.departure.sentence.empty();
    const std::string name = is_named_on_top ? formatted("Mistake: {}. ", mistake.name) : "";
    return indented(mistake.departure.place, "") + indented(trim(name + mistake.detail), "");
}

std::string input_text(const Advice& fault, const Terms& terms) {
    const std::string input = printable_lines(fault.input);
    if (input.empty()) return "";
    if (fault.size == 0) return "Input:\n" + indented(input);
    return formatted("Input, with {}: {}\n", terms.size_text(fault.size),
                     abridged(join(split_lines(input), " / "), 200));
}

Lines signed_lines(const Fix::Part& part) {
    std::size_t margin = SIZE_MAX;
    for (const Lines* side : {&part.removed, &part.added})
        for (const std::string& line : *side) margin = std::min(margin, line.find_first_not_of(' '));
    Lines lines;
    for (const auto& [sign, side] : {std::pair('-', &part.removed), std::pair('+', &part.added)})
        for (const std::string& line : *side)
            lines.push_back(
                formatted("{} {}", sign, abridged(line.substr(std::min(margin, line.size())), 200)));
    return lines;
}

bool is_about_a_map(const Advice& fault) {
    return fault.size > 0 && !fault.mistake.layout_only;
}

std::string claim_of(const Fix& fix, const LevelResult& level) {
    return formatted("With {}, {} earns {} of {}",
                     !fix.is_the_only_one    ? "this and the other changes shown"
                     : fix.parts.size() == 1 ? "this change"
                                             : "these changes",
                     level.name, marks_text(fix.marks), marks_text(level.score.most));
}

std::string fault_text(const Advice& fault, const LevelResult& level, const Terms& terms, bool fix_is_above) {
    constexpr std::size_t most_lines = 24;
    const std::string opening = details_of(fault.mistake) + indented(fault.explanation, "") +
                                input_text(fault, terms) + indented(fault.drawing, "");
    std::string closing =
        fault.errors.empty() ? "" : "On standard error your program printed:\n" + indented(fault.errors);
    if (fault.fix && fix_is_above)
        closing += formatted("The change at {}:{}, above, mends this too.\n", fault.fix->parts[0].file,
                             fault.fix->parts[0].line);
    else
        closing +=
            (fault.fix ? formatted("{}:\n{}", claim_of(*fault.fix, level), indented(fix_text(*fault.fix)))
                       : "") +
            lines_text(fault);
    if (!fault.command.empty()) closing += formatted("To reproduce: {}\n", printable(fault.command));

    // A larger size gets the lines that it needs.
    constexpr int usual_rows = 5;
    Room room{.is_brief = is_about_a_map(fault)};
    if (fault.size > 0 && fault.size <= usual_rows)
        room.lines = most_lines - std::min(most_lines, lines_in(opening) + lines_in(closing));
    const std::string outputs =
        fault.expected.empty() ? "" : side_by_side(fault.expected, fault.actual, room);
    return opening + indented(outputs) + closing;
}

}  // namespace mazewalk
