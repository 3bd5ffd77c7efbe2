#include <algorithm>
#include <set>

#include "grader/repair/slips/slips.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

// Each has pairs of words or signs that trade places.
constexpr std::string_view ends = "start end Start End START END start goal s e s g 'S' 'E'";
constexpr std::string_view axes = "row col Row Col ROW COL row column r c R C x y X Y i j";
constexpr std::string_view directions = "< > <= >= + - ++ -- += -=";

std::optional<Change> renaming(const SyntaxTree& tree, const Node& use, const std::set<std::string>& names,
                               std::string_view pairs) {
    const std::string own = use.is(Syntax::character) ? tree.text(use) : use.name;
    const std::vector<std::string_view> words = split_words(pairs);
    for (std::size_t i = 0; i < words.size(); ++i) {
        for (const std::size_t at : {own.find(words[i]), own.rfind(words[i])}) {
            if (at == std::string::npos) continue;
            const std::string twin = std::string(own).replace(at, words[i].size(), words[i ^ 1U]);
            if (use.is(Syntax::character) ? own == words[i] : names.contains(twin))
                return Change{{use.span.file, use.span.end - own.size(), use.span.end}, twin};
        }
    }
    return std::nullopt;
}

std::optional<Change> reversal(const SyntaxTree& tree, const Node& node) {
    if (node.is(Syntax::number) && node.value == 1 &&
        (node.parent->is(Syntax::jump) || node.parent->is(Syntax::binary, "=")))
        return Change{node.span, "-1"};
    if (node.is(Syntax::unary, "-")) return Change{node.span.up_to(node[0].span), ""};
    if (!node.is(Syntax::binary, directions) && !node.is(Syntax::unary, "++ --")) return std::nullopt;
    const std::vector<std::string_view> signs = split_words(directions);
    const std::size_t index = std::ranges::find(signs, node.name) - signs.begin();
    const bool is_prefix = node.span.begin < node[0].span.begin;
    const std::size_t at =
        tree.files[node.span.file].content.find(node.name, is_prefix ? node.span.begin : node[0].span.end);
    if (at >= node.span.end) return std::nullopt;
    return Change{{node.span.file, at, at + node.name.size()}, std::string(signs[index ^ 1U])};
}

}  // namespace

std::vector<std::string> mirrors_of(const SyntaxTree& tree, const Vocabulary& words, const Node& code,
                                    const Span& part) {
    constexpr std::size_t most_bytes = 200;
    if (part.end - part.begin > most_bytes) return {};
    std::set<std::string> names;
    for (const Node& node : tree.nodes)
        if (node.is(Syntax::field)) names.insert(node.name);
    for (const Node* variable : words.variables_at(code)) names.insert(variable->name);
    for (const auto& [name, value] : words.constants_at(code)) names.insert(name);
    for (std::string& letter : words.letters_at(code)) names.insert(std::move(letter));
    std::array<Changes, 4> ways;
    auto& [other_end, other_axis, reversed, reversed_but_for_counts] = ways;
    std::vector<const Node*> nodes;
    code.visit([&](const Node& node) {
        if (part.holds(node.span)) nodes.push_back(&node);
    });
    const auto take = [](Changes& changes, const std::optional<Change>& change) {
        if (change) changes.push_back(*change);
    };
    for (const Node* node : nodes) {
        const bool is_name =
            node->is(Syntax::reference) || node->is(Syntax::member) || node->is(Syntax::macro);
        if (is_name || node->is(Syntax::character)) take(other_end, renaming(tree, *node, names, ends));
        if (is_name) take(other_axis, renaming(tree, *node, names, axes));
        take(reversed, reversal(tree, *node));
        // Steps are counted upwards in every direction, and a count is not what the branch tests.
        if (!node->is(Syntax::unary, "++") || code.condition == nullptr ||
            contains(tree.text(*code.condition), tree.text((*node)[0])))
            take(reversed_but_for_counts, reversal(tree, *node));
    }
    std::vector<std::string> twins;
    for (const Changes& changes : ways)
        if (!changes.empty()) twins.push_back(changed_text(tree.files, part, changes));
    return twins;
}

}  // namespace mazewalk
