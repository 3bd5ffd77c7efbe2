#include <algorithm>

#include "grader/repair/slips/slips.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

constexpr std::size_t longest_misprint = 24;

/// The fewest characters to skip on each side, after which `run` characters agree or both texts end.
std::optional<std::pair<std::size_t, std::size_t>> next_agreement(std::string_view expected,
                                                                  std::string_view actual, std::size_t run) {
    for (std::size_t skipped = 1; skipped <= 2 * longest_misprint; ++skipped)
        for (std::size_t wanted = 0; wanted <= skipped; ++wanted)
            if (const std::size_t printed = skipped - wanted;
                wanted <= std::min(expected.size(), longest_misprint) && printed <= actual.size() &&
                expected.substr(wanted, run) == actual.substr(printed, run))
                return std::pair(wanted, printed);
    return std::nullopt;
}

/// Writes the text as a format for printf would have it.
std::string spelled(std::string_view text) {
    std::string result(text);
    for (const auto& [sign, spelling] :
         {std::pair("\\", "\\\\"), {"\n", "\\n"}, {"\t", "\\t"}, {"\r", "\\r"}, {"\"", "\\\""}})
        result = replace_all(result, sign, spelling);
    return result;
}

}  // namespace

std::set<Misprint> misprints_in(std::string_view expected, std::string_view actual) {
    constexpr int most_differences = 3;
    std::set<Misprint> misprints;
    for (int difference = 0; difference < most_differences && expected != actual; ++difference) {
        const std::size_t same = std::ranges::mismatch(expected, actual).in1 - expected.begin();
        const std::string before(
            expected.substr(same - std::min<std::size_t>(same, 1), std::min<std::size_t>(same, 1)));
        expected.remove_prefix(same);
        actual.remove_prefix(same);
        std::optional<std::pair<std::size_t, std::size_t>> skipped;
        for (const std::size_t run : {1, 3, 12}) {
            skipped = next_agreement(expected, actual, run);
            if (skipped)
                misprints.insert({before, std::string(actual.substr(0, skipped->second)),
                                  std::string(expected.substr(0, skipped->first))});
        }
        if (!skipped) break;
        expected.remove_prefix(skipped->first);
        actual.remove_prefix(skipped->second);
    }
    return misprints;
}

void undo_misprints(Edits& edits, const std::set<Misprint>& misprints, const Node& node) {
    if (!node.is(Syntax::string)) return;
    const std::string literal = edits.tree.text(node);
    if (!literal.starts_with('"') || !literal.ends_with('"')) return;
    for (const Misprint& misprint : misprints) {
        const std::string before = spelled(misprint.before);
        const std::string printed = spelled(misprint.printed);
        for (std::size_t at = 1; at + printed.size() < literal.size(); at += literal[at] == '\\' ? 2 : 1) {
            const std::string_view start = std::string_view(literal).substr(0, at);
            const bool may_follow = at == 1 || start.ends_with(before) || literal[at - 2] == '%';
            // Within a run of one character, its end stands for every place.
            const bool is_in_a_run = !before.empty() &&
                                     literal.compare(at + printed.size(), before.size(), before) == 0 &&
                                     printed.find_first_not_of(before) == std::string::npos && at > 1;
            if (may_follow && !is_in_a_run && literal.compare(at, printed.size(), printed) == 0)
                edits.replace(
                    at == 1 ? EditCost::some : EditCost::least, node,
                    std::string(start) + spelled(misprint.wanted) + literal.substr(at + printed.size()));
        }
    }
}

}  // namespace mazewalk
