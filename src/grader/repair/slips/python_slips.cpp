#include <algorithm>

#include "grader/repair/slips/slips.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

class PythonSlips {
public:
    PythonSlips(Edits& edits, const Vocabulary& words, const Node& node)
        : edits_(edits), tree_(edits.tree), words_(words), node_(node) {}

    /// The rest of a block should come after the statement that the block belongs to.
    void dedent() {
        const Node& block = *node_.parent;
        if (node_.sibling(-1) == nullptr) return;
        const Span rest = node_.span.through(block.span);
        for (const Node* outer = block.parent;
             !outer->is(Syntax::function) && outer->span.end == block.span.end; outer = outer->parent)
            if (outer->parent->is(Syntax::block))
                edits_.change(outer == block.parent ? EditCost::least : EditCost::little, *outer,
                              {reindented(rest, node_, tree_.indentation_of(*outer))});
    }

    /// The next statements belong to a block that ends with this one.
    void indent() {
        constexpr int most_statements = 3;
        const Node* first = node_.sibling(1);
        for (const Node* inner = &node_; inner->is_statement() && !inner->children.empty();
             inner = inner->children.back()) {
            const Node* last = first;
            for (int count = 1; inner->is(Syntax::block) && last != nullptr && last->is_statement() &&
                                count <= most_statements;
                 ++count, last = last->sibling(1))
                edits_.join(
                    count == 1 ? EditCost::least : EditCost::little, node_, *last,
                    {reindented(first->span.through(last->span), *first, tree_.indentation_of(*inner))});
        }
    }

    /// `if` for `elif` or `else`, and the other way round.
    void vary_else() {
        const Node& chain = *node_.enclosing([](const Node& one) { return !is_else_if(one); });
        const Node* next = chain.sibling(1);
        const Node* rest = node_.otherwise;
        if (is_else_if(node_))
            edits_.change(EditCost::little, chain,
                          {{{node_.span.file, node_.span.begin - 2, node_.span.begin}, ""}});
        if (rest == nullptr && next != nullptr && next->is_statement())
            edits_.join(next->is(Syntax::if_else) ? EditCost::least : EditCost::some, chain, *next,
                        {next->is(Syntax::if_else) ? Change{next->span.start(), "el"}
                                                   : Change{next->span, under("else:", *next, *next)}});
        if (rest == nullptr || !rest->is(Syntax::block)) return;
        edits_.change(
            EditCost::little, chain,
            {{node_.body->span.finish().through(rest->span), tree_.placed('\n' + tree_.code(*rest), node_)}});
        // The last `elif` of a chain that ends with `else`.
        if (is_else_if(node_))
            edits_.change(EditCost::some, *node_.parent, {{node_.span, under("se:", *rest, node_)}});
    }

    /// `[[' '] * N] * N` is one row, N times over.
    void make_each_row() {
        if (!node_.is(Syntax::binary, "*") || !node_[0].is(Syntax::list) || node_[0].children.size() != 1 ||
            !is_changeable(node_[0][0]))
            return;
        edits_.replace(EditCost::least, node_,
                       formatted("[{} for _ in range({})]", tree_.text(node_[0][0]),
                                 tree_.text(node_[1].without_parentheses())));
    }

    /// One list under two names. More often the cause is a list that should have been made anew.
    void copy_the_list() {
        if (!node_.is_computed || !is_changeable(node_) || !is_operand(node_) ||
            node_.parent->is(Syntax::subscript) || node_.parent->is(Syntax::member) ||
            node_.parent->is_comparison() || node_.parent->is_statement())
            return;
        edits_.replace(EditCost::much, node_, formatted("{}.copy()", tree_.text(node_)));
        if (node_.type.starts_with("list of list"))
            edits_.replace(EditCost::some, node_, formatted("[row.copy() for row in {}]", tree_.text(node_)));
    }

    /// A negative index is no error, but counts from the other end.
    void bound_from_below() {
        const bool is_chained = node_.is_comparison() && (node_[0].is_comparison() || !node_.is_computed);
        if (!node_.is_comparison() || is_chained || node_[0].sort() != Sort::whole || node_[0].value) return;
        const std::string index = tree_.text(node_[0]);
        const bool is_in_conjunction =
            node_.parent->is(Syntax::binary, "&&") || node_.parent->is(Syntax::unary);
        if (node_.is(Syntax::binary, "< <="))
            edits_.change(EditCost::little, node_, {{node_.span.start(), "0 <= "}});
        if (node_.is(Syntax::binary, "> >=") && !node_[1].is(Syntax::number) && !is_in_conjunction)
            edits_.change(EditCost::little, node_, {{node_.span.start(), index + " < 0 or "}});
    }

    void vary_sign() {
        constexpr std::array<std::pair<std::string_view, std::string_view>, 7> others = {{{"in", "not in"},
                                                                                          {"not in", "in"},
                                                                                          {"is", "=="},
                                                                                          {"is not", "!="},
                                                                                          {"is", "is not"},
                                                                                          {"is not", "is"},
                                                                                          {"/", "//"}}};
        for (const auto& [sign, other] : others)
            if (node_.is(Syntax::binary) && node_.name == sign)
                edits_.change(EditCost::least, node_,
                              {{node_[0].span.finish().up_to(node_[1].span), formatted(" {} ", other)}});
        // `cell == ' ' or 'E'` is always true.
        if (node_.is(Syntax::binary, "&& ||") && node_[0].is_comparison() &&
            (node_[1].is(Syntax::character) || node_[1].is(Syntax::number) || node_[1].is(Syntax::reference)))
            edits_.change(
                EditCost::least, node_,
                {{node_[1].span.start(), formatted("{} {} ", tree_.text(node_[0][0]), node_[0].name)}});
    }

    void mend_a_call() {
        if (node_.is_computed && node_.type == "function" && node_.is(Syntax::member))
            edits_.change(EditCost::least, node_, {{node_.span.finish(), "()"}});
        // What is read is text until it is converted.
        if (node_.is_computed && is_word_of(node_.type, "string char") &&
            (node_.is(Syntax::call) || node_.is(Syntax::subscript) || is_operand(node_)))
            edits_.replace(EditCost::some, node_, formatted("int({})", tree_.text(node_)));
        if (node_.is_computed && node_.sort() == Sort::whole && node_.parent->is(Syntax::binary, "+") &&
            !is_numeric(*node_.parent))
            edits_.replace(EditCost::little, node_, formatted("str({})", tree_.text(node_)));
        if (!node_.is(Syntax::call)) return;
        const Span end = {node_.span.file, node_.span.end - 1, node_.span.end - 1};
        const bool has_arguments = node_.children.size() > 1;
        if (node_[0].name == "pop")
            edits_.change(EditCost::little, node_,
                          {has_arguments ? Change{node_[1].span, ""} : Change{end, "0"}});
        for (const std::string_view option : {"end", "sep"})
            if (node_[0].name == "print" && has_arguments &&
                !contains(tree_.text(node_), formatted("{}=", option)))
                edits_.change(EditCost::little, node_, {{end, formatted(", {}=\"\"", option)}});
    }

    /// A name that a function sets is its own, unless it says otherwise.
    void reach_the_outer_variable() {
        const Node* function = node_.parent;
        if (!node_.is(Syntax::variable) || node_.is_parameter || function == nullptr ||
            !function->is(Syntax::function))
            return;
        const std::vector<const Node*> outer = words_.variables_at(*function);
        const auto hidden = std::ranges::find(outer, node_.name, &Node::name);
        if (hidden == outer.end()) return;
        const Node& body = *function->children.back();
        edits_.add_unswitched(
            EditCost::least,
            {{body.span.start(),
              tree_.placed(
                  formatted("{} {}\n", (*hidden)->parent == nullptr ? "global" : "nonlocal", node_.name),
                  body)}});
    }

private:
    static bool is_changeable(const Node& value) {
        return value.type.starts_with("list") || is_word_of(value.type, "set dict");
    }

    /// Gives the lines of `span`, which starts with `first`, that indentation.
    Change reindented(Span span, const Node& first, const std::string& indentation) const {
        const std::string old = '\n' + tree_.indentation_of(first);
        span.begin -= std::min(span.begin, old.size());
        return {span, replace_all(text_in(tree_.files, span), old, '\n' + indentation)};
    }

    /// The code as the body of that heading, which stands at `place`.
    std::string under(std::string_view heading, const Node& code, const Node& place) const {
        return tree_.placed(
            replace_all(formatted("{}\n{}", heading, tree_.code(code)), "\n", '\n' + tree_.indent()), place);
    }

    Edits& edits_;
    const SyntaxTree& tree_;
    const Vocabulary& words_;
    const Node& node_;
};

}  // namespace

void undo_python_slips(Edits& edits, const Vocabulary& words, const Node& node) {
    PythonSlips slips(edits, words, node);
    slips.reach_the_outer_variable();
    if (node.is(Syntax::if_else)) slips.vary_else();
    if (node.is_statement() && node.parent->is(Syntax::block)) {
        slips.dedent();
        slips.indent();
    }
    if (!node.is_expression()) return;
    slips.make_each_row();
    slips.copy_the_list();
    slips.bound_from_below();
    slips.vary_sign();
    slips.mend_a_call();
}

}  // namespace mazewalk
