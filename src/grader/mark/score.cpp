#include "grader/mark/score.hpp"

#include <algorithm>
#include <cmath>

#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

constexpr double size_fault_share = 1.0 / 8;

/// So that a sum such as three thirds is not rounded down from just below a whole.
int rounded_down(double value) {
    return static_cast<int>(std::floor(value + 1e-9));
}

/// Cut off after two decimals, so that it never seems to reach a quarter that it misses.
std::string decimal_marks(double hundredths) {
    return marks_text(rounded_down(hundredths));
}

double share_earned(const SituationResult& situation, Part part) {
    if (situation.tests == 0) return 0;
    const int right = situation.tests_right_in(part);
    return right == situation.tests ? 1 : 0.5 * right / situation.tests;
}

std::string meanings_of_failed_parts(const LevelResult& level) {
    std::string text;
    for (const Weighed& weighed : level.parts) {
        const Part part = weighed.first;
        if (std::ranges::any_of(level.situations,
                                [&](const SituationResult& one) { return one.failures.contains(part); }))
            text += formatted("\nThe part '{}' is for {}.", name_of(part), meaning_of(part));
    }
    return text;
}

/// A line for each situation that does not pass, with the numbers that its share comes from.
std::string failed_situations(const LevelResult& level) {
    std::string text;
    for (const SituationResult& situation : level.situations) {
        if (situation.passed()) continue;
        std::vector<std::string> counts;
        for (const auto& [part, failures] : situation.failures)
            counts.push_back(formatted("'{}' {}in {}", name_of(part), counts.empty() ? "is right " : "",
                                       situation.tests_right_in(part)));
        text += situation.tests == 0 ? formatted("\n- {}: no test could be judged", situation.name)
                                     : formatted("\n- {} ({}): {}", situation.name,
                                                 counted(situation.tests, "test"), join(counts, ", "));
    }
    if (text.empty()) return text;
    return formatted(
        "{}\nThe tests are sorted into situations, by what happens in them, and each has an equal share of "
        "the marks."
        "\nYour program passes every test in {} of {} situations. "
        "The others earn only half their share, times the fraction that is right:{}",
        meanings_of_failed_parts(level), std::ranges::count_if(level.situations, &SituationResult::passed),
        level.situations.size(), text);
}

}  // namespace

Hundredths most_with_a_size_fault(const LevelResult& level) {
    return level.bonus ? 0 : down_to_a_quarter(rounded_down(level.most * (1 - size_fault_share)));
}

void award_marks(LevelResult& level, const Charges& charges) {
    double earned = 0;
    std::vector<std::string> terms;
    for (const auto& [part, most] : level.parts) {
        double shares = 0;
        for (const SituationResult& situation : level.situations) shares += share_earned(situation, part);
        const double marks = most * shares / static_cast<double>(level.situations.size());
        earned += marks;
        terms.push_back(formatted("{} {} of {}", name_of(part), decimal_marks(marks), marks_text(most)));
    }
    std::string sum = "Marks by part: " + join(terms, ", ");
    if (!charges.faulty_sizes.empty()) {
        earned -= level.most * size_fault_share;
        sum += formatted(", less {} {} {}", decimal_marks(level.most * size_fault_share),
                         charges.size_has_no_name ? "because the map's size cannot be changed to"
                                                  : "for failing on another size of map, with",
                         charges.faulty_sizes);
    }
    if (level.bonus && rounded_down(earned) < level.most) {
        std::vector<std::string> failed;
        for (const SituationResult& situation : level.situations)
            if (!situation.passed()) failed.push_back(situation.name);
        if (!charges.faulty_sizes.empty())
            failed.push_back(
                formatted("with {}{}", charges.faulty_sizes,
                          charges.size_has_no_name ? ", to which its size cannot be changed" : ""));
        level.marks = 0;
        level.summary = formatted(
            "The bonus needs every test to be right. Your program fails some tests of these kinds: {}.",
            join(failed, "; "));
        return;
    }
    if (charges.layout > 0)
        sum += formatted(", less {} for layout (such as spacing and extra lines), which is charged only once",
                         marks_text(charges.layout));
    earned = std::max(0.0, earned - charges.layout);
    level.marks = down_to_a_quarter(rounded_down(earned));
    const bool is_rounded = decimal_marks(earned) != marks_text(level.marks);
    level.summary = formatted("{}.{}{}", sum,
                              is_rounded ? formatted(" That makes {}, rounded down to {}.",
                                                     decimal_marks(earned), marks_text(level.marks))
                                         : "",
                              failed_situations(level));
}

}  // namespace mazewalk
