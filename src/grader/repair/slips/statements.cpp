#include <algorithm>

#include "grader/repair/slips/slips.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

using Way = Site::Way;

Span keyword_of(const Node& statement) {
    return {statement.span.file, statement.span.begin, statement.span.begin + statement.name.size()};
}

const Node& only_one_in(const Node& body) {
    return body.is(Syntax::block) && body.children.size() == 1 ? body[0] : body;
}

class StatementSlips {
public:
    StatementSlips(Edits& edits, const Vocabulary& words, const Node& node)
        : edits_(edits), tree_(edits.tree), words_(words), node_(node) {}

    void remove() {
        const Node& parent = *node_.parent;
        if (node_.is(Syntax::block) || node_.is(Syntax::empty) || &node_ == parent.otherwise) return;
        // Where it is all that an `if` does, the `if` should go with it.
        const bool is_alone =
            &node_ == parent.body || (parent.is(Syntax::block) && parent.children.size() == 1);
        edits_.add(is_alone                    ? EditCost::much
                   : node_.children.size() > 1 ? EditCost::some
                                               : EditCost::little,
                   {edits_.removing(node_)});
        const Node* next = node_.sibling(1);
        if (parent.is(Syntax::block) && node_.is(Syntax::if_else) && next != nullptr &&
            next->is(Syntax::if_else))
            edits_.add(EditCost::some, {edits_.removing(node_), edits_.removing(*next)});
    }

    void remove_a_branch() {
        if (node_.otherwise != nullptr) {
            edits_.change(EditCost::some, node_, {{node_.body->span.finish().through(node_.span), ""}});
            // One branch of a chain, or one for each of two directions.
            const Node* rest = node_.otherwise;
            for (int count = 1; count <= 2 && rest != nullptr; ++count, rest = rest->otherwise)
                if (rest->is(Syntax::if_else) || (is_else_if(node_) && !tree_.dialect.is_indented()))
                    edits_.change(EditCost::some, node_, {{node_.span.up_to(rest->span), ""}});
        } else if (!is_else_if(node_) || !tree_.dialect.is_indented()) {
            edits_.replace(EditCost::some, node_, tree_.placed(tree_.code(only_one_in(*node_.body)), node_));
        }
    }

    void exchange_branches() {
        for (const Node* later = node_.otherwise; later != nullptr && later->is(Syntax::if_else);
             later = later->otherwise) {
            if (node_.condition == nullptr || later->condition == nullptr) return;
            const Span own = node_.span.through(node_.body->span);
            const Span other = later->span.through(later->body->span);
            edits_.change(EditCost::some, node_,
                          {{own, std::string(text_in(tree_.files, other))},
                           {other, std::string(text_in(tree_.files, own))}});
        }
    }

    /// The right tests, with each other's bodies.
    void exchange_bodies() {
        for (const Node* later = node_.otherwise; later != nullptr; later = later->otherwise) {
            const Node& other = later->is(Syntax::if_else) ? *later->body : *later;
            edits_.change(EditCost::some, node_,
                          {{node_.body->span, tree_.text(other)}, {other.span, tree_.text(*node_.body)}});
        }
    }

    void vary_else() {
        const Node* next = node_.sibling(1);
        const Node* chain = node_.enclosing([](const Node& one) { return !is_else_if(one); });
        if (node_.otherwise != nullptr && chain->parent->is(Syntax::block)) {
            const Span between = node_.body->span.finish().up_to(node_.otherwise->span);
            edits_.change(EditCost::little, *chain,
                          {{between, replace_all(replace_all(text_in(tree_.files, between), "else ", ""),
                                                 "else", "")}});
        }
        const Node* last = &node_;
        while (last->otherwise != nullptr && last->otherwise->is(Syntax::if_else)) last = last->otherwise;
        if (next != nullptr && chain == &node_ && node_.parent->is(Syntax::block) &&
            last->otherwise == nullptr && next->stands_alone())
            edits_.join(next->is(Syntax::if_else) ? EditCost::least : EditCost::much, node_, *next,
                        {{next->span.start(), "else "}});
    }

    /// `if (x);`, and a body of two statements that lacks its braces.
    void take_in_the_next() {
        const Node* next = node_.sibling(1);
        if (next == nullptr || !node_.parent->is(Syntax::block) || !next->stands_alone() ||
            node_.name == "do")
            return;
        const Node* body = &node_;
        while (body->is(Syntax::if_else) || body->is(Syntax::loop, "for while")) {
            body = body->children.back();
            if (body->is(Syntax::empty)) edits_.join(EditCost::least, node_, *next, {{body->span, ""}});
            if (!body->is(Syntax::block) && !body->is(Syntax::empty))
                edits_.join(EditCost::some, node_, *next,
                            {{body->span.start(), "{ "}, {next->span.finish(), " }"}});
        }
    }

    void vary_keyword() {
        const auto become = [&](EditCost cost, const std::string& keyword) {
            edits_.change(cost, node_, {{keyword_of(node_), keyword}});
        };
        const bool is_in_loop = node_.parent->enclosing(Syntax::loop) != nullptr;
        if (node_.is(Syntax::if_else) && node_.otherwise == nullptr && !is_else_if(node_))
            become(EditCost::some, "while");
        if (node_.is(Syntax::loop, "while") && words_.fits_at(*node_.body, node_))
            become(EditCost::some, "if");
        if (!node_.is(Syntax::jump, "break continue") &&
            !(node_.is(Syntax::jump, "return") && node_.children.empty()))
            return;
        if (is_in_loop) become(EditCost::least, "break");
        if (is_in_loop) become(EditCost::least, "continue");
        if (function().returns_nothing()) become(EditCost::little, "return");
    }

    void exchange_with_the_next() {
        const Node* next = node_.sibling(1);
        if (next == nullptr || !node_.parent->is(Syntax::block) || !next->stands_alone()) return;
        edits_.exchange(EditCost::some, node_, *next);
        // The rest of a list of like tests, one for each direction.
        while (node_.is(Syntax::if_else) && (next = next->sibling(1)) != nullptr && next->is(Syntax::if_else))
            edits_.exchange(EditCost::much, node_, *next);
    }

    void end_the_case() {
        const Node* outermost =
            node_.enclosing([](const Node& one) { return !one.parent->is(Syntax::label); });
        const Node* next = outermost->sibling(1);
        if (next != nullptr && next->is(Syntax::label, "case default") && !node_.is(Syntax::jump))
            edits_.add(EditCost::least, {edits_.inserting(node_, Way::after, "break;")});
    }

    /// A loop that has found what it looks for goes on looking.
    void end_the_search() {
        const Node& block = *node_.parent;
        if (block.is(Syntax::block) && block.parent->is(Syntax::if_else) && node_.sibling(1) == nullptr &&
            !node_.is(Syntax::jump) && block.enclosing(Syntax::loop) != nullptr)
            edits_.add(EditCost::some,
                       {edits_.inserting(node_, Way::after, tree_.dialect.statement("break"))});
    }

    void use_the_result() {
        if (!node_.is(Syntax::simple) || !node_[0].is(Syntax::call) || node_[0][0].declaration == nullptr)
            return;
        const bool may_return = function().type != "module";
        if (function().returns_nothing())
            edits_.add(EditCost::some,
                       {edits_.inserting(node_, Way::after, tree_.dialect.statement("return"))});
        // In Python that is what a call gives whose own `return` is the one that is missing.
        if (node_[0].type == "void" && !tree_.dialect.is(Language::python)) return;
        if (may_return && (!function().returns_nothing() || tree_.dialect.is(Language::python))) {
            edits_.replace(EditCost::little, node_, "return " + tree_.text(node_));
            if (node_[0].sort() == Sort::truth || !tree_.dialect.is(Language::java))
                edits_.replace(
                    EditCost::little, node_,
                    tree_.placed(words_.guarded(tree_.text(node_[0]),
                                                tree_.dialect.statement("return " + words_.truth(true))),
                                 node_));
        }
        for (const std::string& holder : words_.operands_like(node_[0], node_))
            edits_.replace(EditCost::some, node_, formatted("{} = {}", holder, tree_.text(node_)));
    }

    void end_the_last_line() {
        if (node_.parent->parent == &function() && node_.sibling(1) == nullptr && function().name == "main")
            edits_.add(EditCost::least,
                       {edits_.inserting(node_, node_.is(Syntax::jump) ? Way::before : Way::after,
                                         std::string(tree_.dialect.line_feed))});
    }

    /// A function whose end can be reached gives no result there.
    void return_at_the_end() {
        if (node_.parent->parent != &function() || node_.sibling(1) != nullptr || node_.is(Syntax::jump) ||
            function().name == "main" || tree_.dialect.is(Language::java))
            return;
        const auto is_used = [](const Node* use) {
            return use->parent->is(Syntax::call) && !use->parent->parent->is(Syntax::simple);
        };
        if (function().returns_nothing() && std::ranges::none_of(function().uses, is_used)) return;
        std::vector<std::string> results = {words_.truth(false), words_.truth(true), "0", "-1"};
        for (const Node* variable : words_.variables_at(node_))
            if (function().span.holds(variable->span)) results.push_back(variable->name);
        for (const std::string& result : results)
            edits_.add(EditCost::little,
                       {edits_.inserting(node_, Way::after, tree_.dialect.statement("return " + result))});
    }

    /// `if (a < b) step = 1; else step = -1;`, where a may equal b.
    void add_the_third_case() {
        const Node& body = only_one_in(*node_.body);
        if (node_.condition == nullptr || is_else_if(node_) || body.children.size() != 1) return;
        const Node& value = body[0].is(Syntax::binary, "=") ? body[0][1] : body[0];
        const std::optional<std::string> test = equality_beside(tree_, *node_.condition);
        if (test && (value.is(Syntax::number) || value.is(Syntax::unary, "-") || value.is(Syntax::macro)))
            edits_.change(
                EditCost::some, node_,
                {{node_.span.start(), formatted("if ({}) {} else ", *test,
                                                changed_text(tree_.files, body.span, {{value.span, "0"}}))}});
    }

    /// `int steps = 0;` within the loop, which hides the variable that was meant.
    void stop_hiding() {
        if (!node_.is(Syntax::declaration) || node_.children.size() != 1 || node_[0].children.empty()) return;
        if (std::ranges::count(words_.variables_at(node_), node_[0].name, &Node::name) > 0)
            edits_.change(EditCost::little, node_, {{node_.span.up_to(node_[0].span), ""}});
    }

private:
    const Node& function() const { return *node_.enclosing(Syntax::function); }

    Edits& edits_;
    const SyntaxTree& tree_;
    const Vocabulary& words_;
    const Node& node_;
};

}  // namespace

void undo_statement_slips(Edits& edits, const Vocabulary& words, const Node& node) {
    if (!node.is_statement() || node.parent->is(Syntax::function) ||
        node.enclosing(Syntax::function) == nullptr)
        return;
    StatementSlips slips(edits, words, node);
    const bool has_braces = !edits.tree.dialect.is_indented();
    slips.stop_hiding();
    if (!node.stands_alone()) return;
    slips.remove();
    slips.vary_keyword();
    if (has_braces) slips.take_in_the_next();
    slips.exchange_with_the_next();
    slips.end_the_case();
    slips.end_the_search();
    slips.use_the_result();
    slips.return_at_the_end();
    slips.end_the_last_line();
    if (!node.is(Syntax::if_else)) return;
    slips.remove_a_branch();
    slips.exchange_branches();
    slips.exchange_bodies();
    if (has_braces) slips.vary_else();
    if (has_braces) slips.add_the_third_case();
}

}  // namespace mazewalk
