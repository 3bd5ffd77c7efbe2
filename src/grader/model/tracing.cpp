#include "grader/model/tracing.hpp"

namespace mazewalk {
namespace {

bool is_condition(const Node& node) {
    const Node* parent = node.parent;
    return parent != nullptr && node.is_computed &&
           (parent->is(Syntax::conditional)
                ? &node == parent->children[0]
                : &node == parent->condition && !parent->is(Syntax::switch_cases));
}

}  // namespace

Points::Points(const SyntaxTree& tree) {
    tree.visit([&](const Node& node) {
        if (!is_condition(node) && !node.stands_alone() &&
            !(node.is(Syntax::declaration) && node.parent->is(Syntax::block)))
            return;
        numbers_[&node] = nodes_.size();
        nodes_.push_back(&node);
    });
}

std::optional<std::size_t> Points::number_of(const Node& node) const {
    const auto found = numbers_.find(&node);
    return found == numbers_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::size_t> Points::before(const Node& node) const {
    const Node* point =
        node.enclosing([&](const Node& one) { return one.is_statement() && numbers_.contains(&one); });
    return point == nullptr ? std::nullopt : number_of(*point);
}

bool sets_a_cell(const Node& node) {
    return node.is(Syntax::binary, "=") && node.sort() == Sort::letter && !node[0].is(Syntax::reference);
}

}  // namespace mazewalk
