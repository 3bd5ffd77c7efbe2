#include "report/feedback.hpp"

#include <algorithm>

#include "diagnose/side_by_side.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

std::string indented(std::string_view text, std::string_view indent = "  ") {
    std::string result;
    for (const std::string_view line : split_lines(text))
        result.append(line.empty() ? "" : indent).append(line) += '\n';
    return result;
}

std::string fault_feedback(const Fault& fault, bool brief) {
    const Mistake& mistake = fault.mistake;
    std::string heading = formatted("{}: {} ({}){}\n", mistake.id.empty() ? "Fault" : "Mistake", mistake.name,
                                    counted(fault.tests, "test"), brief ? ", as above" : "");
    if (brief) return heading;
    std::string body = indented(mistake.detail, "") + indented(fault.explanation, "");
    if (!fault.input.empty()) {
        body += formatted("Input{}:\n{}", fault.size > 0 ? ", with " + fault.size_text : "",
                          indented(printable_lines(fault.input)));
        if (!fault.expected.empty()) body += indented(side_by_side(fault.expected, fault.actual));
    }
    if (!fault.command.empty())
        body += formatted("To reproduce{}:\n  {}\n",
                          fault.needs_rebuilding ? formatted(", build with {} and run", fault.size_text) : "",
                          printable(fault.command));
    return heading + indented(body);
}

}  // namespace

bool is_repeat(const Result& result, std::size_t index, const Fault& fault) {
    const auto is_same = [&](const Fault& earlier) {
        return earlier.mistake.id == fault.mistake.id && earlier.mistake.detail == fault.mistake.detail;
    };
    return !fault.mistake.id.empty() && fault.mistake.id != "crash" && fault.mistake.id != "hang" &&
           std::ranges::any_of(std::span(result.levels).first(index), [&](const LevelResult& level) {
               return std::ranges::any_of(level.faults, is_same);
           });
}

std::string level_marks_text(const LevelResult& level) {
    if (level.state == LevelState::not_attempted)
        return formatted("0 of {}{}, not attempted", marks_text(level.most), level.bonus ? " (bonus)" : "");
    if (level.state == LevelState::no_tests) return "no tests in this suite";
    return formatted("{} of {}{}", marks_text(level.marks), marks_text(level.most),
                     level.bonus ? " (bonus)" : "");
}

std::string total_text(const Result& result) {
    return formatted("{} of {}", marks_text(result.total()), marks_text(result.most()));
}

std::string level_feedback(const Result& result, std::size_t index, bool brief_repeats) {
    const LevelResult& level = result.levels[index];
    std::string text = indented(level.summary, "");
    for (const Fault& fault : level.faults)
        text += fault_feedback(fault, brief_repeats && is_repeat(result, index, fault));
    return text;
}

std::string opening_feedback(const Result& result) {
    std::string text;
    if (!result.problem.empty()) text += formatted("Not marked: {}\n", printable(result.problem));
    if (!result.compiler_output.empty()) text += "The compiler says:\n" + indented(result.compiler_output);
    return text;
}

std::string closing_feedback(const Result& result) {
    std::string text;
    for (const std::string& note : result.notes) text += formatted("Note: {}\n", note);
    std::vector<std::string> by_hand;
    for (const auto& [name, most] : result.by_hand)
        by_hand.push_back(formatted("{} (up to {})", name, marks_text(most)));
    if (!by_hand.empty())
        text += formatted("Marked by a person, and not in this total: {}\n", join(by_hand, ", "));
    if (!result.style.empty()) text += "Style, which costs no marks:\n" + indented(join(result.style, "\n"));
    return text;
}

std::string review_lines(const Result& result) {
    std::string text;
    for (const auto& [reason, what] : result.review) text += formatted("{}: {}\n", name_of(reason), what);
    return text;
}

std::string full_feedback(const Result& result) {
    const std::string file = result.file.empty() || result.student.ends_with(result.file)
                                 ? ""
                                 : formatted(" ({})", printable(result.file));
    std::string text = formatted("== {}{}\n", printable(result.student), file) + opening_feedback(result);
    for (std::size_t i = 0; i < result.levels.size() && result.problem.empty(); ++i)
        text += formatted("{}: {}\n", result.levels[i].name, level_marks_text(result.levels[i])) +
                indented(level_feedback(result, i, true));
    text += closing_feedback(result);
    if (!result.review.empty()) text += "For the teacher to look at:\n" + indented(review_lines(result));
    return text + formatted("Total: {}\n", total_text(result));
}

}  // namespace mazewalk
