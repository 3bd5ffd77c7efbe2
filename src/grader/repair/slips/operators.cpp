#include <algorithm>

#include "grader/repair/slips/slips.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

struct Neighbours {
    std::string_view sign;
    std::string_view near;
    std::string_view far;
};

constexpr std::array binary_neighbours = std::to_array<Neighbours>({
    {"<", "<= >", ">= != =="},
    {"<=", "< >=", "> != =="},
    {">", ">= <", "<= != =="},
    {">=", "> <=", "< != =="},
    {"==", "!=", "< > <= >="},
    {"!=", "==", "< > <= >="},
    {"&&", "||", ""},
    {"||", "&&", ""},
    {"&", "&&", ""},
    {"|", "||", ""},
    {"+", "-", "*"},
    {"-", "+", ""},
    {"*", "", "+"},
    {"/", "%", "*"},
    {"%", "/", ""},
    {"//", "/ %", "*"},
    {"=", "", "+= -="},
    {"+=", "-=", "="},
    {"-=", "+=", "="},
});

constexpr std::size_t logical_signs = 8;  ///< The table starts with these.

/// Another operator may bind otherwise, so the edit is made in the whole run of operators.
const Node& whole_formula(const Node& node) {
    const auto is_logic = [](const Node& one) { return one.is(Syntax::binary, "&& || & |"); };
    const auto is_sum = [](const Node& one) { return one.is(Syntax::binary, "+ - * / %"); };
    const bool goes_on = (is_logic(node) && is_logic(*node.parent)) || (is_sum(node) && is_sum(*node.parent));
    return goes_on ? whole_formula(*node.parent) : node;
}

/// Where a binary operator is written. Nothing if a macro has written it.
std::optional<Span> sign_of(const SyntaxTree& tree, const Node& node) {
    const std::string sign = tree.dialect.sign(node.name);
    const Span between = node[0].span.finish().up_to(node[1].span);
    const std::size_t offset = text_in(tree.files, between).find(sign);
    if (offset == std::string_view::npos) return std::nullopt;
    return Span{between.file, between.begin + offset, between.begin + offset + sign.size()};
}

class OperatorSlips {
public:
    OperatorSlips(Edits& edits, const Node& node) : edits_(edits), tree_(edits.tree), node_(node) {}

    void vary_binary() {
        const std::optional<Span> written = sign_of(tree_, node_);
        if (!written) return;
        const Span sign = *written;
        const auto become = [&](EditCost cost, std::string_view signs) {
            // A count that runs until it equals its bound may run past it.
            for (const std::string_view other : split_words(signs))
                if (!node_.parent->is(Syntax::loop, "for") || !node_.is(Syntax::binary, "< <= > >=") ||
                    !is_word_of(other, "== !="))
                    edits_.change(cost, whole_formula(node_), {{sign, tree_.dialect.sign(other)}});
        };
        const auto* neighbours = std::ranges::find(binary_neighbours, node_.name, &Neighbours::sign);
        const bool has_numbers = is_numeric(node_[0]) && is_numeric(node_[1]);
        if (neighbours != binary_neighbours.end() && (node_.name != "=" || has_numbers)) {
            // One other sign in a row of `&&` or `||` leaves a mixture that is seldom meant.
            const bool is_in_a_row = node_.is(Syntax::binary, "&& ||") &&
                                     (node_[0].name == node_.name || node_.parent->name == node_.name);
            if (has_numbers || is_lenient() || node_.is(Syntax::binary, "== != && ||"))
                become(is_in_a_row ? EditCost::some : EditCost::least, neighbours->near);
            if (node_[0].sort() != Sort::letter && (has_numbers || is_lenient()))
                become(EditCost::some, neighbours->far);
        }
        const bool is_statement = node_.parent->is(Syntax::simple);
        // In Python an assignment is no expression, so the whole statement changes.
        if (is_statement && node_.name == "==") edits_.change(EditCost::least, *node_.parent, {{sign, "="}});
        if (!is_statement && node_.name == "=" && node_.is_computed) become(EditCost::least, "==");
        // A line that is built up piece by piece.
        if (node_.name == "=" && lowered(node_[0].type).ends_with("string")) become(EditCost::some, "+=");
        // The last two of `a && b && c` may be alternatives.
        if (node_.name == "&&" && node_[0].is(Syntax::binary, "&&"))
            edits_.change(EditCost::little, node_,
                          {{node_[0][1].span.start(), "("},
                           {sign, tree_.dialect.sign("||")},
                           {node_.span.finish(), ")"}});
        // `=+` for `+=`.
        if (node_.name == "=" && node_[1].is(Syntax::unary, "+ -") && sign.end == node_[1].span.begin)
            edits_.change(EditCost::least, node_,
                          {{{sign.file, sign.begin, sign.end + 1}, node_[1].name + "="}});
        if (node_.name == "-") edits_.exchange(EditCost::little, node_[0], node_[1]);
        const auto is_a_place = [](const Node& one) { return is_operand(one) || one.is(Syntax::subscript); };
        if (node_.name == "=" && node_[0].type == node_[1].type && is_a_place(node_[0]) &&
            is_a_place(node_[1]))
            edits_.replace(EditCost::some, node_,
                           formatted("{} = {}", tree_.text(node_[1]), tree_.text(node_[0])));
    }

    /// A slip that is made once in a condition is often made all through it.
    void vary_like_signs() {
        if (!node_.is(Syntax::binary, "&& ||") || node_.parent->is(Syntax::binary, "&& ||")) return;
        for (const Neighbours& neighbours : std::span(binary_neighbours).first(logical_signs)) {
            for (const std::string_view other : split_words(neighbours.near)) {
                Changes changes;
                node_.visit([&](const Node& part) {
                    if (const auto sign =
                            part.is(Syntax::binary, neighbours.sign) ? sign_of(tree_, part) : std::nullopt)
                        changes.push_back({*sign, tree_.dialect.sign(other)});
                });
                if (changes.size() > 1) edits_.change(EditCost::little, node_, changes);
            }
        }
    }

    void drop_an_operand() {
        const bool is_logic = node_.is(Syntax::binary, "&& ||");
        if (!is_logic && !node_.is(Syntax::binary, "+ - *")) return;
        if (!is_lenient() && (node_[0].type != node_.type || node_[1].type != node_.type) && !is_logic)
            return;
        edits_.change(is_logic || !node_[1].value ? EditCost::some : EditCost::least, node_,
                      {{node_[0].span.finish().through(node_.span), ""}});
        edits_.change(EditCost::some, node_, {{node_.span.up_to(node_[1].span), ""}});
    }

    /// `a && b || c` for `a && (b || c)`, and the other way round.
    void regroup() {
        if (!node_.is(Syntax::binary, "||")) return;
        if (node_[0].is(Syntax::binary, "&&")) bracket(node_[0][1].span.through(node_[1].span));
        if (node_[1].is(Syntax::binary, "&&")) bracket(node_[0].span.through(node_[1][0].span));
    }

    void vary_unary() {
        const std::string operand = tree_.text(node_[0]);
        if (node_.is(Syntax::unary, "! -") && !node_[0].is(Syntax::number))
            edits_.replace(EditCost::least, node_, operand);
        if (!node_.is(Syntax::unary, "++ --")) return;
        const bool is_prefix = node_.span.begin < node_[0].span.begin;
        const std::string other = node_.name == "++" ? "--" : "++";
        edits_.replace(EditCost::least, node_, is_prefix ? other + operand : operand + other);
        if (!node_.parent->is_statement())
            edits_.replace(EditCost::little, node_, is_prefix ? operand + node_.name : node_.name + operand);
        if (!is_prefix && node_.parent->is(Syntax::unary, "*"))
            edits_.replace(EditCost::least, *node_.parent, formatted("(*{}){}", operand, node_.name));
        if (node_.type.ends_with('*'))
            edits_.replace(EditCost::little, node_, formatted("(*{}){}", operand, node_.name));
        // `row++` as an argument, for `row + 1`.
        if (!node_.parent->is_statement())
            edits_.replace(EditCost::little, node_, formatted("{} {} 1", operand, node_.name[0]));
    }

    void negate() {
        const Node& parent = *node_.parent;
        const bool is_tested = (&node_ == parent.condition && !parent.is(Syntax::switch_cases)) ||
                               parent.is(Syntax::binary, "&& ||") ||
                               (parent.is(Syntax::conditional) && &node_ == parent.children[0]) ||
                               (parent.is(Syntax::jump) &&
                                (node_.sort() == Sort::truth || (node_.is(Syntax::call) && is_lenient())));
        if (!is_tested || node_.value || node_.is(Syntax::unary, "!")) return;
        if (!node_.is(Syntax::binary))
            edits_.replace(EditCost::least, node_, tree_.dialect.sign("!") + tree_.text(node_));
        else if (!node_.is_comparison() && &node_ == parent.condition)
            edits_.replace(EditCost::much, node_,
                           formatted("{}({})", tree_.dialect.sign("!"), tree_.text(node_)));
    }

    /// Any two of the parts that are of one type, and two pairs that stand side by side.
    void exchange_among(std::span<Node* const> parts) {
        constexpr std::size_t most_parts = 9;
        const auto match = [&](std::size_t i, std::size_t j) { return parts[i]->type == parts[j]->type; };
        for (std::size_t i = 0; i < parts.size() && parts.size() <= most_parts; ++i) {
            for (std::size_t j = i + 1; j < parts.size(); ++j) {
                if (match(i, j))
                    edits_.add(j == i + 1 ? EditCost::least : EditCost::little,
                               exchanging(*parts[i], *parts[j]));
                if (j == i + 2 && j + 1 < parts.size() && match(i, j) && match(i + 1, j + 1)) {
                    add_both(exchanging(*parts[i], *parts[j]), exchanging(*parts[i + 1], *parts[j + 1]));
                    add_both(exchanging(*parts[i], *parts[i + 1]), exchanging(*parts[j], *parts[j + 1]));
                }
            }
        }
    }

    /// A table of row steps and one of column steps keep their order together.
    void exchange_in_twin_tables() {
        if (!node_.parent->is(Syntax::variable)) return;
        tree_.visit([&](const Node& twin) {
            if (!twin.is(Syntax::list) || twin.span <= node_.span || twin.type != node_.type ||
                !twin.parent->is(Syntax::variable) || twin.children.size() != node_.children.size() ||
                twin.children.size() > 4 ||
                twin.enclosing(Syntax::function) != node_.enclosing(Syntax::function))
                return;
            for (std::size_t i = 0; i < twin.children.size(); ++i)
                for (std::size_t j = i + 1; j < twin.children.size(); ++j)
                    add_both(exchanging(node_[i], node_[j]), exchanging(twin[i], twin[j]));
        });
    }

    /// The calls in `a || b || c` are tried in their order.
    void exchange_alternatives() {
        if (!node_.is(Syntax::binary, "||") || node_.parent->is(Syntax::binary, "||")) return;
        std::vector<Node*> parts;
        const Node* rest = &node_;
        for (; rest->is(Syntax::binary, "||"); rest = rest->children[0]) parts.push_back(rest->children[1]);
        parts.push_back(rest->parent->children[0]);
        if (std::ranges::none_of(parts, &Node::is_comparison)) exchange_among(parts);
    }

    /// `(row - 1, column)` for `(row, column - 1)`.
    void move_the_offset(const Node& one, const Node& other) {
        for (const auto& [from, to] : {std::pair(&one, &other), std::pair(&other, &one)})
            if (from->is(Syntax::binary, "+ -") && to->sort() == Sort::whole && !to->is(Syntax::binary))
                edits_.add(EditCost::little,
                           {Edits::replacing(*from, tree_.text((*from)[0])),
                            Edits::replacing(
                                *to, tree_.text(*to) +
                                         std::string(text_in(
                                             tree_.files, (*from)[0].span.finish().through(from->span))))});
    }

private:
    /// Whether nearly any operator compiles with any operands.
    bool is_lenient() const { return tree_.dialect.is(Language::c) || tree_.dialect.is(Language::python); }

    std::vector<Step> exchanging(const Node& one, const Node& other) const {
        // No switch can stand for a list in braces, but one can for each of its values.
        if (!one.is(Syntax::list) || !other.is(Syntax::list) || one.is_computed ||
            one.children.size() != other.children.size())
            return {Edits::replacing(one, tree_.text(other)), Edits::replacing(other, tree_.text(one))};
        std::vector<Step> steps;
        for (std::size_t i = 0; i < one.children.size(); ++i)
            std::ranges::copy(exchanging(one[i], other[i]), std::back_inserter(steps));
        return steps;
    }

    void add_both(std::vector<Step> steps, const std::vector<Step>& more) {
        steps.insert(steps.end(), more.begin(), more.end());
        edits_.add(EditCost::little, steps);
    }

    void bracket(const Span& span) {
        edits_.change(EditCost::little, node_, {{span.start(), "("}, {span.finish(), ")"}});
    }

    Edits& edits_;
    const SyntaxTree& tree_;
    const Node& node_;
};

}  // namespace

void undo_operator_slips(Edits& edits, const Node& node) {
    OperatorSlips slips(edits, node);
    // These are the arguments of one of a Java enum's constants.
    if (node.is(Syntax::field)) slips.exchange_among(node.children);
    if (!node.is_expression()) return;
    if (node.is(Syntax::binary)) slips.vary_binary();
    if (node.is(Syntax::unary)) slips.vary_unary();
    slips.drop_an_operand();
    slips.regroup();
    slips.negate();
    slips.exchange_alternatives();
    slips.vary_like_signs();
    if (node.is(Syntax::call) || node.is(Syntax::conditional))
        slips.exchange_among(std::span(node.children).subspan(1));
    // The arguments of a constructor are of no known kind.
    const bool is_a_list = (node.is(Syntax::list) || node.is(Syntax::other_expression)) &&
                           std::ranges::all_of(node.children, &Node::is_expression);
    if (is_a_list) slips.exchange_among(node.children);
    if (node.is(Syntax::list)) slips.exchange_in_twin_tables();
    if (node.is(Syntax::subscript) && node[0].is(Syntax::subscript)) {
        edits.exchange(EditCost::least, node[0][1], node[1]);
        slips.move_the_offset(node[0][1], node[1]);
    }
    for (std::size_t i = is_a_list ? 1 : 2; (is_a_list || node.is(Syntax::call)) && i < node.children.size();
         ++i)
        slips.move_the_offset(node[i - 1], node[i]);
    if (const auto test = node.is(Syntax::conditional) && node.sort() == Sort::whole &&
                                  !edits.tree.dialect.is(Language::python)
                              ? equality_beside(edits.tree, node[0])
                              : std::nullopt)
        edits.replace(EditCost::some, node, formatted("{} ? 0 : {}", *test, edits.tree.text(node)));
    for (std::size_t kept = 1; node.is(Syntax::conditional) && kept <= 2; ++kept)
        edits.replace(EditCost::little, node, edits.tree.text(node[kept]));
    if (node.is(Syntax::binary, ">>") && node[0].is(Syntax::binary, ">>") && node[0][1].type == node[1].type)
        edits.exchange(EditCost::least, node[0][1], node[1]);
    // `row * N + column`, with the two swapped.
    if (node.is(Syntax::binary, "+") && node[0].is(Syntax::binary, "*") && !node[1].is(Syntax::binary))
        edits.exchange(EditCost::least, node[0][0], node[1]);
}

}  // namespace mazewalk
