#include <algorithm>

#include "grader/report/feedback.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

/// Cut off after two decimals, so that it never seems to reach a quarter that it misses.
std::string decimal_marks(double hundredths) {
    return marks_text(rounded_down(hundredths));
}

/// As in "N = 4 and N = 12"; empty if there is no size fault.
std::string faulty_sizes(const Score& score, const Terms& terms) {
    std::vector<std::string> sizes;
    for (const auto& [size, passed] : score.other_sizes)
        if (!passed) sizes.push_back(terms.size_text(size));
    return joined_with_and(sizes);
}

std::string missed_bonus(const Score& score, const Terms& terms) {
    std::vector<std::string> failed;
    for (const Score::OfSituation& situation : score.situations)
        if (!situation.passed()) failed.push_back(situation.name);
    if (const std::string sizes = faulty_sizes(score, terms); !sizes.empty())
        failed.push_back(formatted("with {}{}", sizes,
                                   score.size_has_no_name ? ", to which its size cannot be changed" : ""));
    return formatted(
        "The bonus needs every test to be right. Your program fails some tests of these kinds: {}.",
        join(failed, "; "));
}

std::string arithmetic(const Score& score, const Terms& terms) {
    std::vector<std::string> items;
    for (const Score::OfPart& part : score.parts)
        items.push_back(
            formatted("{} {} of {}", part.name, decimal_marks(part.earned), marks_text(part.most)));
    if (const std::string sizes = faulty_sizes(score, terms); !sizes.empty())
        items.push_back(formatted("less {} {} {}", decimal_marks(score.size_deduction),
                                  score.size_has_no_name
                                      ? formatted("because the {}'s size cannot be changed to", terms.subject)
                                      : formatted("for failing on another size of {}, with", terms.subject),
                                  sizes));
    if (score.layout_deduction > 0)
        items.push_back(
            formatted("less {} for layout (such as spacing and extra lines), which is charged only once",
                      marks_text(score.layout_deduction)));

    const Hundredths exact = rounded_down(*score.unrounded);
    const Hundredths rounded = down_to_a_quarter(exact);
    return formatted("Marks by part: {}.{}", join(items, ", "),
                     exact != rounded ? formatted(" That makes {}, rounded down to {}.", marks_text(exact),
                                                  marks_text(rounded))
                                      : "");
}

/// A line for each situation that does not pass, with the numbers that its share comes from.
std::string failed_situations(const Score& score) {
    std::string text;
    std::set<std::string> failed_parts;
    for (const Score::OfSituation& situation : score.situations) {
        if (situation.passed()) continue;
        std::vector<std::string> counts;
        for (const Score::OfPart& part : score.parts) {
            if (!situation.failures.contains(part.name)) continue;
            counts.push_back(formatted("'{}' {}in {}", part.name, counts.empty() ? "is right " : "",
                                       situation.tests_right_in(part.name)));
            failed_parts.insert(part.name);
        }
        text += situation.tests == 0 ? formatted("\n- {}: no test could be judged", situation.name)
                                     : formatted("\n- {} ({}): {}", situation.name,
                                                 counted(situation.tests, "test"), join(counts, ", "));
    }
    if (text.empty()) return text;

    std::string meanings;
    for (const Score::OfPart& part : score.parts)
        if (failed_parts.contains(part.name))
            meanings += formatted("\nThe part '{}' is for {}.", part.name, part.meaning);
    return formatted(
        "{}\nThe tests are sorted into situations, by what happens in them, and each has an equal share of "
        "the marks."
        "\nYour program passes every test in {} of {} situations. "
        "The others earn only half their share, times the fraction that is right:{}",
        meanings, std::ranges::count_if(score.situations, &Score::OfSituation::passed),
        score.situations.size(), text);
}

}  // namespace

std::string level_marks_text(const Result& result, const LevelResult& level) {
    const Score& score = level.score;
    if (score.state == LevelState::no_tests) return "no tests in this suite";
    return formatted(
        "{} of {}{}{}", marks_text(score.marks), marks_text(score.most), score.is_bonus ? " (bonus)" : "",
        score.state == LevelState::shows_no_work ? ", shows no " + result.marking.terms.work : "");
}

std::string summary_of(const Result& result, const LevelResult& level) {
    const Score& score = level.score;
    if (!score.unrounded) return level.remark;
    const Terms& terms = result.marking.terms;
    return (score.misses_the_bonus ? missed_bonus(score, terms)
                                   : arithmetic(score, terms) + failed_situations(score)) +
           (level.remark.empty() ? "" : "\n") + level.remark;
}

}  // namespace mazewalk
