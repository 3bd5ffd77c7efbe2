#include <algorithm>

#include "grader/repair/slips/slips.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

constexpr std::size_t longest_misprint = 40;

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

/// Where in a literal the misprint could be, each with the count of characters around it that agree. The
/// literal's end agrees with the end of a line.
std::map<std::size_t, std::size_t> places_for(const Misprint& misprint, std::string_view literal) {
    const std::size_t first = literal.find_first_of("\"'") + 1;
    const std::string before = spelled(misprint.before);
    const std::string after = spelled(misprint.after);
    const std::string printed = spelled(misprint.printed);
    std::map<std::size_t, std::size_t> places;
    if (first == 0 || literal.back() != literal[first - 1]) return places;
    for (std::size_t at = first; at + printed.size() < literal.size(); at += literal[at] == '\\' ? 2 : 1) {
        if (literal.compare(at, printed.size(), printed) != 0) continue;
        const std::string_view start = literal.substr(first, at - first);
        const std::string_view rest =
            literal.substr(at + printed.size(), literal.size() - at - printed.size() - 1);
        const auto left = static_cast<std::size_t>(
            std::mismatch(start.rbegin(), start.rend(), before.rbegin(), before.rend()).first -
            start.rbegin());
        const auto right = static_cast<std::size_t>(std::ranges::mismatch(rest, after).in1 - rest.begin());
        const bool follows_a_value = start.ends_with('}') || ends_in_a_conversion(start);
        const bool goes_on = rest.empty() || right > 0 || contains("%{", rest[0]);
        // Within a run of one character, its end stands for every place.
        const bool is_in_a_run = !start.empty() && rest.starts_with(start.back()) &&
                                 printed.find_first_not_of(start.back()) == std::string::npos;
        if ((start.empty() || left > 0 || follows_a_value) && goes_on && !is_in_a_run)
            places[at] = left + right + (follows_a_value ? 1 : 0) +
                         (rest.empty() && (after.empty() || misprint.after[0] == '\n') ? 1 : 0);
    }
    return places;
}

/// The conversions that suit a value of that type.
std::vector<std::string> conversions_for(const Node& argument, bool reads) {
    const std::string& type = argument.is(Syntax::unary, "&") ? argument[0].type : argument.type;
    if (is_word_of(type, "float double") && reads) return {type == "float" ? "%f" : "%lf"};
    if (is_word_of(type, "float double")) return {"%f", "%.0f", "%.1f", "%.2f", "%.3f", "%.4f"};
    if (type == "char") return {"%c", reads ? " %c" : "%d"};
    if (type == "int") return {"%d", reads ? "%d" : "%c"};
    return {type.starts_with("long") ? "%ld" : "%s"};
}

}  // namespace

std::set<Misprint> misprints_in(std::string_view expected, std::string_view actual) {
    constexpr int most_differences = 3;
    constexpr std::size_t context = 6;
    std::set<Misprint> misprints;
    for (int difference = 0; difference < most_differences && expected != actual; ++difference) {
        const std::size_t same = std::ranges::mismatch(expected, actual).in1 - expected.begin();
        const std::string before(expected.substr(same - std::min(same, context), std::min(same, context)));
        expected.remove_prefix(same);
        actual.remove_prefix(same);
        std::optional<std::pair<std::size_t, std::size_t>> skipped;
        for (const std::size_t run : {1, 3, 12}) {
            skipped = next_agreement(expected, actual, run);
            if (!skipped) continue;
            const std::string wanted(expected.substr(0, skipped->first));
            const std::string printed(actual.substr(0, skipped->second));
            // Numbers that are missing have to be worked out, and not written in.
            if (std::ranges::count_if(wanted, is_digit) <= std::ranges::count_if(printed, is_digit))
                misprints.insert(
                    {before, std::string(actual.substr(skipped->second, context)), printed, wanted});
        }
        if (!skipped) break;
        expected.remove_prefix(skipped->first);
        actual.remove_prefix(skipped->second);
    }
    return misprints;
}

void undo_misprints(Edits& edits, const std::set<Misprint>& misprints) {
    // The best place in each string for each pair of what is printed and what is wanted.
    std::map<std::pair<std::string, std::string>, std::map<Span, std::pair<std::size_t, Step>>> best;
    edits.tree.visit([&](const Node& node) {
        // In Python a character is a string too.
        if (!node.is(Syntax::string) &&
            !(node.is(Syntax::character) && edits.tree.dialect.is(Language::python)))
            return;
        if (node.parent->is_call_of_scanf()) return;
        const std::string literal = edits.tree.text(node);
        for (const Misprint& misprint : misprints) {
            for (const auto& [at, agreement] : places_for(misprint, literal)) {
                const Span span = {node.span.file, node.span.begin + at,
                                   node.span.begin + at + spelled(misprint.printed).size()};
                const Step step = {&node, Site::Way::instead, {{span, spelled(misprint.wanted)}}};
                edits.add(agreement == 0 ? EditCost::some : EditCost::least, {step});
                auto& [most, chosen] = best[{misprint.printed, misprint.wanted}][node.span];
                if (agreement > most) std::tie(most, chosen) = std::pair(agreement, step);
            }
        }
    });
    for (const auto& [texts, places] : best) {
        std::vector<Step> steps;
        for (const auto& [span, place] : places)
            if (place.first > 1) steps.push_back(place.second);
        if (steps.size() > 1) edits.add(EditCost::least, steps);
    }
}

void undo_format_slips(Edits& edits, const Node& node) {
    if (!node.is(Syntax::string)) return;
    const std::string literal = edits.tree.text(node);
    const Node& call = *node.parent;
    const bool reads = call.is_call_of_scanf();
    const Node* argument = call.is(Syntax::call) ? node.sibling(1) : nullptr;
    std::map<std::pair<std::string, std::string>, Changes> everywhere;
    for (std::size_t at = literal.find('%'); at != std::string::npos; at = literal.find('%', at + 2)) {
        const std::size_t last = literal.find_first_not_of(within_a_conversion, at + 1);
        if (last == std::string::npos || !contains("difcsu", literal[last])) continue;
        const Span span = {node.span.file, node.span.begin + at, node.span.begin + last + 1};
        const std::string conversion(text_in(edits.tree.files, span));
        const std::vector<std::string> others =
            argument != nullptr ? conversions_for(*argument, reads) : std::vector<std::string>();
        for (const std::string& other : others) {
            edits.change(EditCost::little, node, {{span, other}});
            everywhere[{conversion, other}].push_back({span, other});
        }
        if (argument == nullptr) {
            edits.change(EditCost::little, node,
                         {{{span.file, span.begin - (literal[at - 1] == ' ' ? 1 : 0), span.end}, ""}});
            continue;
        }
        const Span with_blank = {span.file, span.begin, span.end + (literal[last + 1] == ' ' ? 1 : 0)};
        if (!reads && call.children.size() > 2 && literal.size() > conversion.size() + 2)
            edits.change(
                EditCost::some, call,
                {{with_blank, ""}, {argument->sibling(-1)->span.finish().through(argument->span), ""}});
        argument = argument->sibling(1);
    }
    for (const auto& [conversions, changes] : everywhere)
        if (changes.size() > 1) edits.change(EditCost::little, node, changes);
}

}  // namespace mazewalk
