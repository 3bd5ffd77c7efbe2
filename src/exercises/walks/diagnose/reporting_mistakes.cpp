#include <algorithm>

#include "exercises/walks/diagnose/catalogue.hpp"
#include "exercises/walks/diagnose/departure.hpp"
#include "exercises/walks/diagnose/output_mistakes.hpp"
#include "exercises/walks/sample.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

std::string should_read(std::string_view line) {
    return "The sentence should read: " + printable(trim(line));
}

Mistake sentence_mistake(std::string detail) {
    return {"wrong-sentence", "the wrong sentence", std::move(detail)};
}

void compare_steps(const Sample& sample, Mistakes& mistakes) {
    const std::optional<std::int64_t> right = sample.expected().steps();
    const std::optional<std::int64_t> given = sample.actual().steps();
    if (right && !given && sample.actual().claims(sample.expected().sentences[0].verdict))
        mistakes.push_back(
            {wrong_count_id, "no step count", should_read(sample.expected().sentences[0].line)});
    if (!right || !given || right == given) return;
    const Departure departure = {.sentence = formatted("the count should be {}, but your program says {}",
                                                       counted(*right, "step"), *given)};
    const char* rule = !sample.follows_rules() ? ""
                       : sample.task().has_buggle()
                           ? "Only a step into another cell counts."
                           : "The step onto the end counts; the start and a blocked try do not.";
    if (std::max(*given, *right) - 1 == std::min(*given, *right))
        mistakes.push_back({off_by_one_id, "the step count off by one", rule, false, departure});
    else
        mistakes.push_back({wrong_count_id, "the wrong step count", "", false, departure});
}

void compare_sentences(const Sample& sample, Mistakes& mistakes) {
    const std::vector<Sentence>& expected = sample.expected().sentences;
    const std::vector<Sentence>& actual = sample.actual().sentences;
    if (expected == actual) return;
    const auto add_verdict = [&](std::string detail) {
        mistakes.push_back(sentence_mistake(std::move(detail)));
        mistakes.back().departure = wrong_verdict(sample);
    };
    if (expected.empty()) return add_verdict("No sentence belongs here.");
    if (expected.size() > 1) return mistakes.push_back(sentence_mistake(""));
    if (actual.size() > 1)
        return add_verdict(formatted("There are {} sentences; print only '{}'", actual.size(),
                                     printable(trim(expected[0].line))));
    // The count in the wrong sentence is no second fault.
    if (!sample.actual().claims(expected[0].verdict)) return add_verdict(should_read(expected[0].line));
    const auto differs = [&](Hole hole) { return expected[0].counts[hole] != actual[0].counts[hole]; };
    if (differs(Hole::eaten) || differs(Hole::left))
        mistakes.push_back({"bagel-count", "the wrong count of bagels", should_read(expected[0].line)});
    compare_steps(sample, mistakes);
}

void compare_positions(const Sample& sample, Mistakes& mistakes) {
    const std::vector<PositionLine>& expected = sample.expected().positions;
    const std::vector<PositionLine>& actual = sample.actual().positions;
    if (expected == actual) return;
    const auto is_right_or_swapped = [](const PositionLine& right, PositionLine given) {
        if (given != right) std::swap(given.place[Hole::row], given.place[Hole::column]);
        return given == right;
    };
    const Mistake wrong = wrong_positions(expected);
    mistakes.push_back(std::ranges::equal(expected, actual, is_right_or_swapped)
                           ? rows_columns_swapped(wrong.detail)
                           : wrong);
}

/// False if the maps differ in more than a start or an end that is drawn over.
bool compare_maps(const Sample& sample, Mistakes& mistakes) {
    const Map& expected = sample.expected().map;
    const Map& actual = sample.actual().map;
    if (with_ends_restored(sample.task(), expected, actual) != expected) return false;
    const auto is_hidden = [&](Position at) { return actual.at(at) != expected.at(at); };
    const CellSymbols& symbols = sample.task().symbols();
    if (is_hidden(*sample.world().start))
        mistakes.push_back(
            {"start-drawn-over", "the start drawn over",
             formatted("The start keeps its '{}'; mark only the free cells that the walk enters.",
                       symbols.start)});
    if (is_hidden(*sample.world().first_goal()))
        mistakes.push_back(
            {"end-drawn-over", "the end drawn over",
             formatted("The end keeps its '{}'; test for it before marking a cell.", symbols.end)});
    return true;
}

/// A mistake that spoils the whole map.
std::optional<Mistake> misshapen_map(const Sample& sample) {
    const Lines& expected = sample.expected().map.cells;
    const Lines& actual = sample.actual().map.cells;
    const bool drawn = !sample.expected().map.frame.empty();
    if (trim(sample.actual().text).empty())
        return Mistake{"no-output", "no output", "The program printed nothing on standard output."};
    if (std::ssize(expected) < sample.world().size().rows) return std::nullopt;
    if (actual.empty() && !sample.actual().layout.other_levels.empty())
        return other_level(sample.actual(), "in place of");
    if (actual.empty())
        return Mistake{"no-map", "no map in the exercise's format",
                       drawn ? "Draw the world below the sentence."
                             : "Print a line for each row, with each cell between square brackets."};
    if (actual.size() > expected.size() && actual.size() % expected.size() == 0 &&
        actual[0].size() == expected[0].size()) {
        const bool ends_rightly = std::equal(expected.rbegin(), expected.rend(), actual.rbegin());
        const bool goes_on = !ends_rightly && std::equal(expected.begin(), expected.end(), actual.begin());
        if (goes_on && sample.task().exercise().levels.size() > 1)
            return Mistake{other_level_id, "output that goes on into another level's report",
                           "After the right map your program prints another. It should end there; in a "
                           "switch, each case needs its break."};
        return map_repeated();
    }

    const Size right = {static_cast<int>(expected.size()), static_cast<int>(expected[0].size())};
    const Size given = {static_cast<int>(actual.size()), static_cast<int>(actual[0].size())};
    if (drawn || given == right || !sample.actual().map.has_size(given)) return std::nullopt;
    const std::string detail = formatted("Your map has {} rows of {} cells, but should have {} of {}.",
                                         given.rows, given.columns, right.rows, right.columns);
    const Exercise& exercise = sample.task().exercise();
    if (right == sample.world().size() &&
        ((given.rows == exercise.size && right.rows != exercise.size) ||
         (given.columns == exercise.size && right.columns != exercise.size)))
        return fixed_size(exercise, detail);
    return Mistake{"map-size", "a map of the wrong size", detail};
}

}  // namespace

Mistake map_repeated() {
    return {map_repeated_id, "the map printed more than once", "Print the map once, after the walk."};
}

Mistake other_level(const Answer& answer, std::string_view relation) {
    return {other_level_id, "the report of another level",
            formatted("Your program prints {} {} the level that -level asks for.",
                      joined_with_and(answer.layout.other_levels), relation)};
}

Mistake wrong_sentence(const Sentence& right) {
    return sentence_mistake(should_read(right.line));
}

Mistake wrong_positions(const std::vector<PositionLine>& right) {
    std::vector<std::string> lines;
    lines.reserve(right.size());
    for (const PositionLine& position : right) lines.push_back(printable(trim(position.line)));
    return {wrong_positions_id, "the wrong position lines",
            right.empty() ? "No position line belongs here."
                          : formatted("The lines should read '{}'.", join(lines, "' and '"))};
}

Mistakes reporting_mistakes_in(const Sample& sample) {
    if (const std::optional<Mistake> whole = misshapen_map(sample)) return {*whole};
    Mistakes mistakes;
    if (!sample.matches_unread_lines() || !compare_maps(sample, mistakes)) return {};
    compare_sentences(sample, mistakes);
    compare_positions(sample, mistakes);
    return mistakes;
}

}  // namespace mazewalk
