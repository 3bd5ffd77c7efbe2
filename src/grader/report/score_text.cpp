#include <algorithm>
#include <span>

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

std::string sum_of_parts(const Score& score, const Terms& terms) {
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

/// The numbers that the situation's share comes from.
std::string counts_in(const Score::OfSituation& situation, const Score& score) {
    if (situation.tests == 0) return "no test could be judged";
    std::vector<std::string> counts, never_right;
    for (const Score::OfPart& part : score.parts) {
        const int right = situation.tests_right_in(part.name);
        if (right == 0)
            never_right.push_back(formatted("'{}'", part.name));
        else if (right < situation.tests)
            counts.push_back(formatted(
                "'{}' {}in {} of {}", part.name, counts.empty() ? "is right " : "", right,
                counts.empty() ? counted(situation.tests, "test") : std::to_string(situation.tests)));
    }
    if (!never_right.empty())
        counts.push_back(formatted("{} {} never right", joined_with_and(never_right),
                                   never_right.size() > 1 ? "are" : "is"));
    return join(counts, ", ");
}

/// Those with the same numbers share a line.
std::string failed_situations(const Score& score) {
    std::map<std::string, std::vector<std::string>> names_by_counts;
    for (const Score::OfSituation& situation : score.situations)
        if (!situation.passed()) names_by_counts[counts_in(situation, score)].push_back(situation.name);
    if (names_by_counts.empty()) return "";
    std::string text = formatted(
        " Tests fail in {} of {}:", std::ranges::count(score.situations, false, &Score::OfSituation::passed),
        counted(std::ssize(score.situations), "situation"));
    for (const auto& [counts, names] : names_by_counts)
        text += formatted("\n- {}: {}", join(names, "; "), counts);
    return text;
}

/// Empty if the marks do not come from parts, and no person has changed them.
std::string numbers_of(const LevelResult& level, const Terms& terms) {
    const Score& score = level.score;
    std::string text = !score.unrounded         ? ""
                       : score.misses_the_bonus ? missed_bonus(score, terms)
                                                : sum_of_parts(score, terms) + failed_situations(score);
    if (level.replaced_marks)
        text += formatted("{}A person's mark replaces the {} that the tests give.", text.empty() ? "" : "\n",
                          marks_text(*level.replaced_marks));
    return text;
}

/// What the numbers of these levels' failed situations mean.
Lines rules_for(std::span<const LevelResult> levels) {
    std::vector<std::string> meanings;
    for (const LevelResult& level : levels) {
        if (!level.score.unrounded || level.score.misses_the_bonus) continue;
        for (const Score::OfPart& part : level.score.parts) {
            const std::string meaning = formatted("The part '{}' is for {}.", part.name, part.meaning);
            const auto fails_it = [&](const Score::OfSituation& situation) {
                return situation.tests == 0 || situation.failures.contains(part.name);
            };
            if (std::ranges::any_of(level.score.situations, fails_it) &&
                std::ranges::count(meanings, meaning) == 0)
                meanings.push_back(meaning);
        }
    }
    if (meanings.empty()) return {};
    return {join(meanings, " "),
            "Tests are sorted into situations, which have equal shares of a part's marks. One with a failed "
            "test earns half its share, times the fraction that is right."};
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
    Lines lines = rules_for({&level, 1});
    lines.insert(lines.begin(), numbers_of(level, result.marking.terms));
    lines.push_back(level.remark);
    std::erase(lines, "");
    return join(lines, "\n");
}

std::string arithmetic_of(const Result& result) {
    Lines lines;
    for (const LevelResult& level : result.levels())
        if (const std::string numbers = numbers_of(level, result.marking.terms);
            !numbers.empty() && (!level.score.is_full() || level.replaced_marks))
            lines.push_back(formatted("{}. {}", level.name, numbers));
    std::ranges::copy(rules_for(result.levels()), std::back_inserter(lines));
    return join(lines, "\n");
}

}  // namespace mazewalk
