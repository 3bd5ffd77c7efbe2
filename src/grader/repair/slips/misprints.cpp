#include <algorithm>

#include "grader/repair/slips/slips.hpp"
#include "support/format.hpp"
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

constexpr std::string_view within_a_conversion = "0123456789.+- #lh";

bool ends_in_a_conversion(std::string_view text) {
    if (text.empty() || !is_letter(text.back())) return false;
    const std::size_t start = text.find_last_not_of(within_a_conversion, text.size() - 2);
    return start != std::string_view::npos && text[start] == '%';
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
    // In Python a character is a string too.
    if (!node.is(Syntax::string) && !(node.is(Syntax::character) && edits.tree.dialect.is(Language::python)))
        return;
    const std::string literal = edits.tree.text(node);
    const std::size_t first = literal.find_first_of("\"'") + 1;
    if (first == 0 || literal.back() != literal[first - 1]) return;
    for (const Misprint& misprint : misprints) {
        const std::string before = spelled(misprint.before);
        const std::string printed = spelled(misprint.printed);
        for (std::size_t at = first; at + printed.size() < literal.size();
             at += literal[at] == '\\' ? 2 : 1) {
            const std::string_view start = std::string_view(literal).substr(0, at);
            const bool may_follow =
                at == first || start.ends_with(before) || start.ends_with('}') || ends_in_a_conversion(start);
            // Within a run of one character, its end stands for every place.
            const bool is_in_a_run = !before.empty() &&
                                     literal.compare(at + printed.size(), before.size(), before) == 0 &&
                                     printed.find_first_not_of(before) == std::string::npos && at > first;
            if (may_follow && !is_in_a_run && literal.compare(at, printed.size(), printed) == 0)
                edits.replace(
                    at == first ? EditCost::some : EditCost::least, node,
                    std::string(start) + spelled(misprint.wanted) + literal.substr(at + printed.size()));
        }
    }
}

void undo_format_slips(Edits& edits, const Node& node) {
    if (!node.is(Syntax::string)) return;
    const std::string literal = edits.tree.text(node);
    const Node& call = *node.parent;
    const bool reads = call.is(Syntax::call) && call[0].name.ends_with("scanf");
    const Node* argument = call.is(Syntax::call) ? node.sibling(1) : nullptr;
    std::map<std::pair<std::string, std::string>, Changes> everywhere;
    for (std::size_t at = literal.find('%'); at != std::string::npos; at = literal.find('%', at + 2)) {
        const std::size_t last = literal.find_first_not_of(within_a_conversion, at + 1);
        if (last == std::string::npos || !contains("difcsu", literal[last])) continue;
        const Span span = {node.span.file, node.span.begin + at, node.span.begin + last + 1};
        const std::string conversion(text_in(edits.tree.files, span));
        const bool is_fraction = argument != nullptr
                                     ? contains(argument->type, "float") || contains(argument->type, "double")
                                     : literal[last] == 'f';
        std::vector<std::string> others = {"%d", "%c", "%s"};
        if (is_fraction) others = {"%f", "%lf"};
        for (int digits = 0; is_fraction && !reads && digits <= 4; ++digits)
            others.push_back(formatted("%.{}f", digits));
        if (reads && literal[last] == 'c') others.emplace_back(" %c");
        for (const std::string& other : others) {
            edits.change(EditCost::little, node, {{span, other}});
            everywhere[{conversion, other}].push_back({span, other});
        }
        if (argument == nullptr) {
            edits.change(EditCost::little, node, {{span, ""}});
            continue;
        }
        const Span with_blank = {span.file, span.begin, span.end + (literal[last + 1] == ' ' ? 1 : 0)};
        if (!reads && call.children.size() > 2 && literal.size() > conversion.size() + 2)
            edits.change(
                EditCost::some, call,
                {{with_blank, ""}, {argument->sibling(-1)->span.finish().through(argument->span), ""}});
        argument = argument->sibling(1);
    }
    for (const auto& [conversions, changes] : everywhere) edits.change(EditCost::little, node, changes);
}

}  // namespace mazewalk
