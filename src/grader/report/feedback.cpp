#include "grader/report/feedback.hpp"

#include <algorithm>

#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

bool has_shown(const std::vector<const Advice*>& earlier, const std::optional<Fix>& fix) {
    return fix && std::ranges::any_of(earlier, [&](const Advice* fault) {
               return fault->fix && fault->fix->parts == fix->parts;
           });
}

/// The terms and signs that the faults use, as far as there are any.
std::string reading_guide(const Result& result) {
    bool has_outputs = false, has_input_line = false, has_fix = false;
    for (const LevelResult& level : result.levels()) {
        for (const Advice& fault : level.faults) {
            has_outputs = has_outputs || !fault.expected.empty();
            has_input_line = has_input_line || fault.size > 0;
            has_fix = has_fix || fault.fix;
        }
    }
    if (!has_outputs) return "";
    return "How to read this feedback:\n" +
           indented(formatted(
               "A fault is one thing that your program does wrong. Each is shown on a simple test that it "
               "fails.\n{}{}{}{}",
               result.marking.terms.notation, has_input_line ? "In an input, / stands for a new line.\n" : "",
               key_to_side_by_side,
               has_fix ? "In a change, - is a line to take out of your file and + is a line to put in.\n"
                       : ""));
}

}  // namespace

bool is_repeat(const Result& result, std::size_t index, const Advice& fault) {
    const auto is_same = [&](const Advice& earlier) {
        const Mistake& mistake = earlier.mistake;
        if (earlier.fix && fault.fix) return earlier.fix->parts == fault.fix->parts;
        return !fault.fix && !mistake.id.empty() && mistake.id != "crash" && mistake.id != "hang" &&
               mistake.is_same_as(fault.mistake) && mistake.detail == fault.mistake.detail;
    };
    return std::ranges::any_of(std::span(result.levels()).first(index), [&](const LevelResult& level) {
        return std::ranges::any_of(level.faults, is_same);
    });
}

std::string repeat_text(const Advice& fault) {
    if (!fault.fix) return "as above";
    return formatted("mended by the change at {}:{}, above", fault.fix->parts[0].file,
                     fault.fix->parts[0].line);
}

std::string total_text(const Result& result) {
    return formatted("{} of {}", marks_text(result.total()), marks_text(result.most()));
}

std::string level_feedback(const Result& result, std::size_t index, bool brief_repeats) {
    const LevelResult& level = result.levels()[index];
    std::string text = indented(summary_of(result, level), "");
    std::vector<const Advice*> shown;
    for (std::size_t i = 0; i < level.faults.size(); ++i) {
        const Advice& fault = level.faults[i];
        text += formatted("Fault {} of {}: {} ({})", i + 1, level.faults.size(), headline_of(fault.mistake),
                          counted(fault.tests, "test"));
        if (brief_repeats && is_repeat(result, index, fault)) {
            text += formatted(", {}\n", repeat_text(fault));
            continue;
        }
        text += '\n' + indented(fault_text(fault, level, result.marking.terms, has_shown(shown, fault.fix)));
        shown.push_back(&fault);
    }
    return text;
}

std::string opening_feedback(const Result& result, Audience audience) {
    std::string text;
    if (result.obstacle)
        text += formatted(
            "Not marked: {}\n",
            printable(audience == Audience::student ? result.obstacle->cause : result.obstacle->text));
    if (!result.marking.overall_fault.empty()) text += formatted("Fault: {}\n", result.marking.overall_fault);
    if (!result.compiler_output.empty()) text += "The compiler says:\n" + indented(result.compiler_output);
    return text + reading_guide(result);
}

std::string closing_feedback(const Result& result) {
    std::string text;
    for (const std::string& note : result.marking.remarks.notes) text += formatted("Note: {}\n", note);
    if (!result.style.empty()) text += "Style, which costs no marks:\n" + indented(join(result.style, "\n"));
    return text;
}

std::string change_text(const Result& result, const Adjustment& adjustment) {
    const auto& [kind, item, marks, reason, before, percent] = adjustment;
    if (before) return formatted("{}: {} in place of {}", item, marks_text(marks), marks_text(*before));
    if (kind == Adjustment::Kind::by_hand)
        return formatted("{}: {} of {}", item, marks_text(marks),
                         marks_text(std::ranges::find(result.by_hand, item, &HandMark::name)->most));
    return formatted("{}: {}{}{}", item, marks < 0 ? "" : "+", marks_text(marks),
                     percent ? formatted(", which is {}%", marks_text(std::abs(*percent))) : "");
}

std::string hand_feedback(const Result& result) {
    std::string given;
    std::string comments;
    for (const Adjustment& adjustment : result.adjustments) {
        const std::string words = printable(join(split_words(adjustment.reason), " "));
        if (adjustment.kind == Adjustment::Kind::comment)
            comments +=
                formatted("Comment{}: {}\n", adjustment.item.empty() ? "" : " on " + adjustment.item, words);
        else
            given += change_text(result, adjustment) + (words.empty() ? "\n" : formatted(" ({})\n", words));
    }
    std::vector<std::string> awaited;
    for (const HandMark& item : result.awaited())
        awaited.push_back(formatted("{} (up to {})", item.name, marks_text(item.most)));
    return (given.empty() ? "" : "Given by a person, and in this total:\n" + indented(given)) + comments +
           (result.is_final()
                ? ""
                : formatted("This total is not final. A person has yet to mark: {}\n", join(awaited, ", ")));
}

std::string review_lines(const Result& result) {
    std::string text;
    for (const auto& [reason, what] : result.review()) text += formatted("{}: {}\n", name_of(reason), what);
    return text;
}

std::string full_feedback(const Result& result) {
    const std::string file = result.file.empty() || result.student.ends_with(result.file)
                                 ? ""
                                 : formatted(" ({})", printable(result.file));
    std::string text = formatted("== {}{}\n", printable(result.student), file) + opening_feedback(result);
    for (std::size_t i = 0; i < result.levels().size() && !result.obstacle; ++i)
        text += formatted("{}: {}\n", result.levels()[i].name, level_marks_text(result, result.levels()[i])) +
                indented(level_feedback(result, i, true));
    text += hand_feedback(result) + closing_feedback(result);
    if (!result.review().empty())
        text += "For the teacher to look at (this list itself costs no marks):\n" +
                indented(review_lines(result));
    return text + formatted("Total: {}\n", total_text(result));
}

}  // namespace mazewalk
