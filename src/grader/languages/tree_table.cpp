#include "grader/languages/tree_table.hpp"

#include <algorithm>
#include <array>

#include "support/text.hpp"

namespace mazewalk {
namespace {

/// In the order of Syntax.
constexpr std::string_view kind_names =
    "function variable field enumerator definition other block declaration simple empty if_else loop "
    "switch_cases "
    "label jump other_statement number character string macro reference member subscript call unary binary "
    "conditional parentheses list other_expression";

std::array<std::string_view, 10> fields_of(std::string_view line) {
    std::array<std::string_view, 10> fields;
    for (std::string_view& field : fields) field = take_until(line, '\t');
    return fields;
}

std::size_t index_in(std::string_view field) {
    return static_cast<std::size_t>(parse_integer(field).value_or(-1));
}

void attach(Node& node, Node& parent, std::string_view flags) {
    node.parent = &parent;
    // The variables that Python's reader makes up come last in the table, and a function ends with its body.
    const bool has_body =
        parent.is(Syntax::function) && !parent.children.empty() && parent.children.back()->is(Syntax::block);
    parent.children.insert(parent.children.end() - (has_body ? 1 : 0), &node);
    if (contains(flags, '?')) parent.condition = &node;
    if (contains(flags, 'b')) parent.body = &node;
    if (contains(flags, 'e')) parent.otherwise = &node;
}

bool is_sound(const Node& node) {
    const bool needs_a_body = node.is(Syntax::if_else) || node.is(Syntax::loop);
    return node.children.size() >= least_children(node.kind) && (node.body != nullptr || !needs_a_body) &&
           (node.parent != nullptr || node.kind <= Syntax::other);
}

}  // namespace

bool read_tree_table(SyntaxTree& tree, std::string_view table) {
    const std::vector<std::string_view> kinds = split_words(kind_names);
    std::vector<std::size_t> declarations;
    for (const std::string_view line : split_lines(table)) {
        const auto [kind, file, begin, end, parent, declaration, flags, value, name, type] = fields_of(line);
        const Span span = {index_in(file), index_in(begin), index_in(end)};
        const auto known = std::ranges::find(kinds, kind);
        const bool is_a_node = known != kinds.end();
        if (span.file >= tree.files.size() || span.begin > span.end ||
            span.end > tree.files[span.file].content.size() ||
            (!parent.empty() && index_in(parent) >= tree.nodes.size()))
            return false;
        // Every line gets a node, so that their numbers are the same here.
        Node& node = tree.nodes.emplace_back(
            Node{.kind = is_a_node ? static_cast<Syntax>(known - kinds.begin()) : Syntax::other,
                 .span = span,
                 .name = std::string(name),
                 .type = std::string(type),
                 .value = parse_integer(value),
                 .is_computed = contains(flags, 'c'),
                 .is_static = contains(flags, 's'),
                 .is_parameter = contains(flags, 'p'),
                 .is_const = contains(flags, 'k')});
        declarations.push_back(index_in(declaration));
        if (!is_a_node)
            tree.loosenings.push_back({span, node.name});
        else if (parent.empty())
            tree.roots.push_back(&node);
        else
            attach(node, tree.nodes[index_in(parent)], flags);
    }
    for (std::size_t i = 0; i < declarations.size(); ++i) {
        if (declarations[i] >= tree.nodes.size()) continue;
        tree.nodes[i].declaration = &tree.nodes[declarations[i]];
        tree.nodes[declarations[i]].uses.push_back(&tree.nodes[i]);
    }
    return !tree.roots.empty() && std::ranges::all_of(tree.nodes, is_sound);
}

}  // namespace mazewalk
