#include "grader/model/syntax_tree.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace mazewalk {

bool Node::is(Syntax wanted, std::string_view names) const {
    return kind == wanted && is_word_of(name, names);
}

bool Node::stands_alone() const {
    return is_statement() && !is(Syntax::declaration) && !is(Syntax::label) &&
           !parent->is(Syntax::switch_cases);
}

bool Node::is_unset_number() const {
    return is(Syntax::variable) && !is_static && !is_parameter && children.empty() && sort() != Sort::other &&
           parent != nullptr && !parent->is(Syntax::other_statement);
}

bool Node::is_constant() const {
    return is(Syntax::definition) || is(Syntax::enumerator) ||
           (is(Syntax::variable) && is_const && enclosing(Syntax::function) == nullptr &&
            (value || (is_static && !children.empty() && (*this)[0].value)));
}

Sort Node::sort() const {
    constexpr std::array<std::string_view, 7> wholes = {"int",    "long",         "long long",    "short",
                                                        "size_t", "unsigned int", "unsigned long"};
    // In C a character and `true` are numbers.
    if (is(Syntax::character) || type == "char" || type == "unsigned char") return Sort::letter;
    if (is(Syntax::macro) && declaration != nullptr && (*declaration)[0].is(Syntax::character))
        return Sort::letter;
    if (type == "_Bool" || type == "bool" || is(Syntax::macro, "true false")) return Sort::truth;
    return std::ranges::count(wholes, type) > 0 ? Sort::whole : Sort::other;
}

const Node& Node::without_parentheses() const {
    return is(Syntax::parentheses) ? children[0]->without_parentheses() : *this;
}

const Node* Node::enclosing(const std::function<bool(const Node&)>& test) const {
    const Node* node = this;
    while (node != nullptr && !test(*node)) node = node->parent;
    return node;
}

const Node* Node::enclosing(Syntax wanted) const {
    return enclosing([=](const Node& node) { return node.is(wanted); });
}

const Node* Node::sibling(int offset) const {
    const std::ptrdiff_t index =
        std::ranges::find(parent->children, this) - parent->children.begin() + offset;
    return index >= 0 && index < std::ssize(parent->children) ? parent->children[index] : nullptr;
}

void Node::visit(const std::function<void(const Node&)>& visitor) const {
    visitor(*this);
    for (const Node* child : children) child->visit(visitor);
}

std::size_t least_children(Syntax kind) {
    if (kind == Syntax::conditional) return 3;
    if (kind == Syntax::binary || kind == Syntax::subscript) return 2;
    return kind == Syntax::unary || kind == Syntax::parentheses || kind == Syntax::member ||
           kind == Syntax::call || kind == Syntax::simple;
}

std::string SyntaxTree::indentation_of(const Node& node) const {
    const std::string_view before = text_in(files, {node.span.file, 0, node.span.begin});
    const std::string_view start = before.substr(before.rfind('\n') + 1);
    return std::string(start.substr(0, start.find_first_not_of(" \t")));
}

std::string SyntaxTree::code(const Node& node) const {
    return replace_all(text(node), '\n' + indentation_of(node), "\n");
}

std::string SyntaxTree::placed(std::string_view code, const Node& place) const {
    const std::string start = '\n' + indentation_of(place);
    return replace_all(replace_all(code, "\n", start), start + '\n', "\n\n");
}

std::string SyntaxTree::indent() const {
    for (const Node& node : nodes) {
        if (node.body == nullptr || !node.body->is(Syntax::block) || node.body->children.empty()) continue;
        const std::string outer = indentation_of(node);
        if (const std::string inner = indentation_of((*node.body)[0]); inner.size() > outer.size())
            return inner.substr(outer.size());
    }
    return "    ";
}

void SyntaxTree::visit(const std::function<void(const Node&)>& visitor) const {
    for (const Node* root : roots) root->visit(visitor);
}

}  // namespace mazewalk
