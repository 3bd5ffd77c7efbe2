#include <algorithm>
#include <set>

#include "grader/repair/slips/slips.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

/// A header is taken to stand before everything.
bool comes_before(const Node& one, const Node& other) {
    return one.span.file != other.span.file || one.span.begin < other.span.begin;
}

bool are_alike(const Node& one, const Node& other) {
    return one.sort() == Sort::other ? one.type == other.type : one.sort() == other.sort();
}

std::optional<std::int64_t> value_of(const Node& constant) {
    if (!constant.children.empty()) return constant[0].value;
    if (constant.value) return constant.value;
    const Node* before = constant.sibling(-1);
    if (before == nullptr) return 0;
    const std::optional<std::int64_t> previous = value_of(*before);
    return previous ? std::optional(*previous + 1) : previous;
}

/// Whether it is a `break` or a `continue` of a loop that is not part of the code.
bool leaves(const Node& jump, const Node& code) {
    const Node* loop = jump.enclosing(Syntax::loop);
    return jump.is(Syntax::jump, "break continue") && (loop == nullptr || !code.span.holds(loop->span));
}

bool names_a_letter(const Node& constant) {
    return constant.sort() == Sort::letter ||
           (!constant.children.empty() && constant[0].is(Syntax::character));
}

}  // namespace

bool is_operand(const Node& node) {
    if (node.is(Syntax::reference))
        return node.declaration != nullptr &&
               (node.declaration->is(Syntax::variable) || node.declaration->is(Syntax::field)) &&
               !node.declaration->is_constant();
    if (node.is(Syntax::subscript)) return node[1].value.has_value() && is_operand(node[0]);
    return (node.is(Syntax::member) || node.is(Syntax::unary, "*")) &&
           is_operand(node[0].without_parentheses());
}

bool is_numeric(const Node& node) {
    return node.sort() == Sort::whole || node.sort() == Sort::letter || is_word_of(node.type, "float double");
}

std::optional<Span> name_in(const SyntaxTree& tree, const Node& node) {
    if (!tree.text(node).ends_with(node.name)) return std::nullopt;
    return Span{node.span.file, node.span.end - node.name.size(), node.span.end};
}

const Node& outermost(const Node& expression) {
    return *expression.enclosing(
        [](const Node& one) { return !one.parent->is_expression() || one.parent->is(Syntax::list); });
}

bool is_else_if(const Node& node) {
    return node.is(Syntax::if_else) && node.parent->otherwise == &node;
}

std::optional<std::string> equality_beside(const SyntaxTree& tree, const Node& condition) {
    const Node& test = condition.without_parentheses();
    if (!test.is(Syntax::binary, "< <= > >=")) return std::nullopt;
    return formatted("{} == {}", tree.text(test[0]), tree.text(test[1]));
}

Vocabulary::Vocabulary(const SyntaxTree& tree, std::string_view symbols)
    : tree_(tree),
      symbols_(symbols),
      blank_at_(symbols.size() - 1),
      names_truths_(!tree.dialect.is(Language::c)) {
    tree.visit([&](const Node& node) {
        if (node.is_constant()) constants_.push_back(&node);
        if (node.is(Syntax::character) && node.value >= ' ' && node.value <= '~' &&
            !is_digit(static_cast<char>(*node.value)) && !contains(symbols_, static_cast<char>(*node.value)))
            symbols_ += static_cast<char>(*node.value);
        if (node.is(Syntax::character) && tree.dialect.is(Language::python) && tree.text(node).ends_with('"'))
            quote_ = '"';
        const bool has_body = !node.children.empty() && node.children.back()->is(Syntax::block);
        if (node.is(Syntax::function) && node.name != "main" && !node.name.empty() &&
            (has_body || node.is_static))
            functions_.push_back(&node);
        names_truths_ = names_truths_ || node.is(Syntax::macro, "true false");
    });
}

bool Vocabulary::is_known_at(const Node& named, const Node& place) const {
    const bool is_local = named.parent != nullptr && named.parent->enclosing(Syntax::function) != nullptr;
    if (named.parent != nullptr && named.parent->is(Syntax::other) && !is_local &&
        !named.is(Syntax::enumerator))
        return named.parent->span.holds(place.span);
    if (is_local || !tree_.dialect.knows_later_names()) return comes_before(named, place);
    return named.span.file == place.span.file || std::ranges::any_of(named.uses, [&](const Node* use) {
               return use->is(Syntax::reference) && use->span.file == place.span.file;
           });
}

std::vector<const Node*> Vocabulary::variables_at(const Node& place) const {
    std::vector<const Node*> variables;
    const auto add = [&](const Node* node) {
        // Python reaches a field only through its object.
        const bool is_plain =
            node->is(Syntax::variable) || (node->is(Syntax::field) && !tree_.dialect.is(Language::python));
        if (is_plain && !node->name.empty() && is_known_at(*node, place) && !node->span.holds(place.span) &&
            std::ranges::count(variables, node->name, &Node::name) == 0)
            variables.push_back(node);
    };
    for (const Node* scope = place.parent; scope != nullptr; scope = scope->parent) {
        for (auto child = scope->children.rbegin(); child != scope->children.rend(); ++child) {
            add(*child);
            if (!(*child)->is(Syntax::declaration) && !(*child)->is(Syntax::other)) continue;
            for (const Node* variable : (*child)->children) {
                add(variable);
                if (variable->is(Syntax::other)) std::ranges::for_each(variable->children, add);
            }
        }
    }
    std::ranges::for_each(tree_.roots, add);
    return variables;
}

std::vector<const Node*> Vocabulary::functions_at(const Node& place) const {
    std::vector<const Node*> known = functions_;
    std::erase_if(known, [&](const Node* function) {
        return !is_known_at(*function, place) && std::ranges::none_of(tree_.roots, [&](const Node* root) {
            return !tree_.dialect.knows_later_names() && root->is(Syntax::function, function->name) &&
                   comes_before(*root, place);
        });
    });
    return known;
}

std::vector<const Node*> Vocabulary::strangers_in(const Node& code, const Node& place) const {
    const std::vector<const Node*> variables = variables_at(place);
    std::vector<const Node*> strangers;
    code.visit([&](const Node& node) {
        const Node* meant = node.declaration;
        if (node.is(Syntax::label) ||
            (leaves(node, code) && place.parent->enclosing(Syntax::loop) == nullptr))
            strangers.push_back(&node);
        if (!node.is(Syntax::reference) || meant == nullptr || code.span.holds(meant->span)) return;
        const auto is_same = [&](const Node* one) {
            return one->name == meant->name && one->type == meant->type &&
                   (meant->is_const || !one->is_const);
        };
        if (meant->is(Syntax::variable) ? std::ranges::none_of(variables, is_same)
                                        : !is_known_at(*meant, place))
            strangers.push_back(&node);
    });
    return strangers;
}

std::vector<const Node*> Vocabulary::pieces_for(const Node& place,
                                                const std::function<bool(const Node&)>& test,
                                                Reach reach) const {
    std::vector<const Node*> pieces;
    std::set<std::string> known;
    const auto take = [&](const Node& node) {
        if (test(node) && fits_at(node, place) && known.insert(without_space(tree_.text(node))).second)
            pieces.push_back(&node);
    };
    if (const Node* function = place.enclosing(Syntax::function)) function->visit(take);
    for (const Node* function : functions_)
        if (reach == Reach::program) function->visit(take);
    return pieces;
}

std::vector<std::string> Vocabulary::operands_like(const Node& operand, const Node& place) const {
    constexpr std::size_t most = 16;
    std::vector<std::string> operands;
    const auto add = [&](std::string text) {
        if (operands.size() < most && std::ranges::count(operands, text) == 0)
            operands.push_back(std::move(text));
    };
    for (const Node* variable : variables_at(place)) {
        if (variable->is_constant() || (variable->is_const && !operand.is_computed)) continue;
        if (are_alike(operand, *variable)) add(variable->name);
        if (variable->type == operand.type + " *" && operand.is(Syntax::unary)) add("*" + variable->name);
    }
    for (const Node* piece :
         pieces_for(place, [&](const Node& node) { return is_operand(node) && are_alike(operand, node); }))
        add(tree_.text(*piece));
    return operands;
}

std::vector<std::pair<std::string, std::int64_t>> Vocabulary::constants_at(const Node& place) const {
    std::vector<std::pair<std::string, std::int64_t>> constants;
    for (const Node* constant : constants_)
        if (const std::optional<std::int64_t> value = value_of(*constant);
            value && !names_a_letter(*constant) && constant->sort() == Sort::whole &&
            is_known_at(*constant, place))
            constants.emplace_back(constant->name, *value);
    return constants;
}

bool Vocabulary::is_used_like(std::string_view constant, const Node& other) const {
    const std::vector<const Node*>& uses = (*std::ranges::find(constants_, constant, &Node::name))->uses;
    return uses.empty() || std::ranges::any_of(uses, [&](const Node* use) {
               return use->parent->kind == other.parent->kind;
           });
}

std::vector<std::string> Vocabulary::letters_at(const Node& place) const {
    const bool defines_a_name =
        place.enclosing(Syntax::function) == nullptr ||
        (place.parent->is(Syntax::binary, "=") && (*place.parent)[0].declaration != nullptr &&
         (*place.parent)[0].declaration->is_constant());
    std::vector<std::string> letters;
    for (const char symbol : symbols_) {
        const auto named = std::ranges::find_if(constants_, [&](const Node* constant) {
            return names_a_letter(*constant) && value_of(*constant) == symbol &&
                   is_known_at(*constant, place);
        });
        letters.push_back(
            named != constants_.end() && !defines_a_name
                ? (*named)->name
                : formatted("{0}{1}{2}{0}", quote_, symbol == '\\' || symbol == quote_ ? "\\" : "", symbol));
    }
    return letters;
}

std::pair<std::string, std::string> Vocabulary::blank_and_mark_at(const Node& place) const {
    const std::vector<std::string> letters = letters_at(place);
    return {letters[blank_at_], letters[0]};
}

std::string Vocabulary::guarded(const std::string& test, const std::string& code) const {
    if (!tree_.dialect.is_indented()) return formatted("if ({}) {}", test, code);
    return replace_all(formatted("if {}:\n{}", test, code), "\n", '\n' + tree_.indent());
}

std::string Vocabulary::truth(bool value) const {
    if (tree_.dialect.is(Language::python)) return value ? "True" : "False";
    return names_truths_ ? (value ? "true" : "false") : (value ? "1" : "0");
}

}  // namespace mazewalk
