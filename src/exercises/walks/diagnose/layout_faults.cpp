#include <algorithm>

#include "exercises/layout.hpp"
#include "exercises/walks/answer/answer.hpp"
#include "exercises/walks/answer/reading.hpp"
#include "exercises/walks/diagnose/output_mistakes.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

Mistake wrong_header(const Task& task) {
    const std::string& banner = task.exercise().banner;
    if (banner.empty())
        return {"wrong-header", "the wrong header",
                "The output starts with the level's title, exactly as shown."};
    const bool is_rule = banner.find_first_not_of(banner[0]) == std::string::npos;
    return {"wrong-header", "the wrong header",
            formatted("The output starts with {}, {}and the same line again.",
                      is_rule ? formatted("a line of {} '{}' signs", banner.size(), banner[0])
                              : formatted("the line '{}'", banner),
                      task.level().wording.title.empty() ? "" : "the level's title exactly as shown, ")};
}

/// The first unread line of one answer that the other does not have.
std::optional<std::string_view> line_only_in(const Answer& one, const Answer& other) {
    for (const std::string& line : one.layout.unread)
        if (!trim(line).empty() && std::ranges::count(other.layout.unread, trim(line), trim) == 0)
            return trim(line);
    return std::nullopt;
}

/// The output's own content, right or wrong, as it should have been laid out. Nothing if a part is missing or
/// misshapen, since what stands in its place is then no matter of layout.
std::optional<std::string> tidied_text(const Sample& sample) {
    const Answer& expected = sample.expected();
    if (sample.content_is_right()) return split_off_control_codes(expected.text).first;
    Answer own = sample.actual();
    if (expected.text != text_of(sample.task(), expected) || !own.map.has_size(sample.world().size()) ||
        own.map.frame.size() != expected.map.frame.size() ||
        own.sentences.size() != expected.sentences.size() ||
        own.positions.size() != expected.positions.size())
        return std::nullopt;
    for (Sentence& sentence : own.sentences)
        sentence.line =
            std::string(trim(sentence.line)) + (expected.sentences[0].line.ends_with(' ') ? " " : "");
    for (PositionLine& position : own.positions) position.line = trim(position.line);
    return text_of(sample.task(), own);
}

bool has_other_codes(const Sample& sample) {
    return sample.actual().layout.control_codes != sample.expected().layout.control_codes;
}

Mistake other_codes(const Sample& sample) {
    const std::string& codes = sample.actual().layout.control_codes;
    if (!sample.expected().layout.control_codes.empty())
        return {"colour-codes", "other colour codes",
                "The expected output has other colour codes than yours."};
    if (contains(codes, "\x1b["))
        return {"colour-codes", "colour codes",
                formatted("Your program prints colour codes or other codes for a terminal, such as {}. They "
                          "are not part of the format, so remove them.",
                          in_quotes(codes.substr(0, codes.find('\x1b', 1))))};
    return {"control-characters", "an invisible character",
            formatted("Your program prints the control character {}, which is not part of the format.",
                      in_quotes(codes.substr(0, 1)))};
}

std::optional<Mistake> extra_text(const Sample& sample) {
    const Answer& actual = sample.actual();
    const std::optional<std::string_view> extra = line_only_in(actual, sample.expected());
    if (!extra) return std::nullopt;
    if (!actual.layout.other_levels.empty()) return other_level(actual, "as well as");
    if (const Level* other = other_level_that_says(sample.task(), *extra))
        return Mistake{other_level_id, "a line of another level's report",
                       formatted("{} belongs to {}, and not to the level that -level asks for.",
                                 in_quotes(*extra), other->name)};
    return extra_text_fault(*extra);
}

void add_faults_of_text(const Sample& sample, const std::string& tidied, Mistakes& faults) {
    const Answer& expected = sample.expected();
    const Answer& actual = sample.actual();
    if (tidied == actual.text) return;
    if (squeezed(tidied) == squeezed(actual.text))
        return faults.push_back(white_space_fault(tidied, actual.text));
    // The lines of a wrong header are unread too, and must not be called extra.
    if (std::optional<Mistake> extra = faults.empty() ? extra_text(sample) : std::nullopt)
        faults.push_back(std::move(*extra));
    if (actual.layout.repeats_map) faults.push_back(map_repeated());
    if (actual.layout.repeats_verdict)
        faults.push_back(
            {verdict_repeated_id, "the result given twice", "Only one sentence says how the walk ended."});
    if (actual.layout.has_other_cells)
        faults.push_back(
            {"cell-brackets", "cells without their brackets", "Print each cell between square brackets."});
    if (!sample.content_is_right()) return;
    if (expected.map.frame != actual.map.frame)
        faults.push_back({final_heading_id, "the buggle facing another way",
                          "At the end the buggle faces the way of its last step."});
    if (const std::optional<std::string_view> missing = line_only_in(expected, actual))
        faults.push_back({"missing-text", "a missing line",
                          formatted("The expected output has {} too.", in_quotes(*missing))});
    const auto spelling = [](const auto& said) { return squeezed(said.line); };
    if (!std::ranges::equal(expected.sentences, actual.sentences, {}, spelling, spelling))
        faults.push_back(wrong_sentence(expected.sentences[0]));
    if (!std::ranges::equal(expected.positions, actual.positions, {}, spelling, spelling))
        faults.push_back(wrong_positions(expected.positions));
    if (faults.empty())
        faults.push_back({"wrong-order-of-parts", "the output in the wrong order",
                          "The right lines are there, but not in the order shown."});
}

}  // namespace

bool differs_only_at_line_ends(const Sample& sample) {
    const std::optional<std::string> tidied = tidied_text(sample);
    return tidied && !has_other_codes(sample) && are_alike_but_for_line_ends(*tidied, sample.actual().text);
}

Mistakes layout_faults(const Sample& sample) {
    if (sample.is_exact()) return {};
    const bool is_right = sample.content_is_right();
    Mistakes faults;
    // An output with no map at all has more wrong with it than its header.
    if (sample.expected().layout.has_header && !sample.actual().layout.has_header &&
        (is_right || !sample.actual().map.cells.empty()))
        faults.push_back(wrong_header(sample.task()));
    if (const std::optional<std::string> tidied = tidied_text(sample))
        add_faults_of_text(sample, *tidied, faults);
    // In a wrong map, a control character may be what an unset cell holds.
    if (has_other_codes(sample) && (is_right || contains(sample.actual().layout.control_codes, "\x1b[")))
        faults.push_back(other_codes(sample));
    // The same codes may stand in other places.
    if (faults.empty() && is_right) faults.push_back(other_codes(sample));
    for (Mistake& fault : faults) fault.layout_only = true;
    return faults;
}

}  // namespace mazewalk
