#include <algorithm>

#include "grader/repair/slips/slips.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

using Way = Site::Way;

bool is_else_if(const Node& node) {
    return node.is(Syntax::if_else) && node.parent->otherwise == &node;
}

Span keyword_of(const Node& statement) {
    return {statement.span.file, statement.span.begin, statement.span.begin + statement.name.size()};
}

bool returns_nothing(const Node& statement) {
    return statement.enclosing(Syntax::function)->type.starts_with("void (");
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
                if (rest->is(Syntax::if_else) || is_else_if(node_))
                    edits_.change(EditCost::some, node_, {{node_.span.up_to(rest->span), ""}});
        } else {
            const Node& only = node_.body->is(Syntax::block) && node_.body->children.size() == 1
                                   ? (*node_.body)[0]
                                   : *node_.body;
            edits_.replace(EditCost::some, node_, tree_.text(only));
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
            join_with(*next, next->is(Syntax::if_else) ? EditCost::least : EditCost::much,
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
            if (body->is(Syntax::empty)) join_with(*next, EditCost::least, {{body->span, ""}});
            if (!body->is(Syntax::block) && !body->is(Syntax::empty))
                join_with(*next, EditCost::some, {{body->span.start(), "{ "}, {next->span.finish(), " }"}});
        }
    }

    void vary_keyword() {
        const auto become = [&](EditCost cost, const std::string& keyword) {
            edits_.change(cost, node_, {{keyword_of(node_), keyword}});
        };
        const bool is_in_loop = node_.parent->enclosing(Syntax::loop) != nullptr;
        if (node_.is(Syntax::if_else) && node_.otherwise == nullptr) become(EditCost::some, "while");
        if (node_.is(Syntax::loop, "while") && words_.fits_at(*node_.body, node_))
            become(EditCost::some, "if");
        if (!node_.is(Syntax::jump, "break continue") &&
            !(node_.is(Syntax::jump, "return") && node_.children.empty()))
            return;
        if (is_in_loop) become(EditCost::least, "break");
        if (is_in_loop) become(EditCost::least, "continue");
        if (returns_nothing(node_)) become(EditCost::little, "return");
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

    void use_the_result() {
        if (!node_.is(Syntax::simple) || !node_[0].is(Syntax::call) || node_[0][0].declaration == nullptr)
            return;
        if (returns_nothing(node_))
            return edits_.add(EditCost::some, {edits_.inserting(node_, Way::after, "return;")});
        if (node_[0].type == "void") return;
        edits_.replace(EditCost::little, node_, "return " + tree_.text(node_));
        edits_.replace(EditCost::little, node_,
                       formatted("if ({}) return {};", tree_.text(node_[0]), words_.truth(true)));
        for (const std::string& holder : words_.operands_like(node_[0], node_))
            edits_.replace(EditCost::some, node_, formatted("{} = {}", holder, tree_.text(node_)));
    }

    /// `if (a < b) step = 1; else step = -1;`, where a may equal b.
    void add_the_third_case() {
        const Node& body = node_.body->is(Syntax::block) && node_.body->children.size() == 1
                               ? (*node_.body)[0]
                               : *node_.body;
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
    /// Changes that make one statement of this and the next.
    void join_with(const Node& next, EditCost cost, const Changes& changes) {
        edits_.add(cost, {{&node_, Way::instead, changes,
                           changed_text(tree_.files, node_.span.through(next.span), changes)},
                          {&next, Way::instead, {}, ";"}});
    }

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
    slips.stop_hiding();
    if (!node.stands_alone()) return;
    slips.remove();
    slips.vary_keyword();
    slips.take_in_the_next();
    slips.exchange_with_the_next();
    slips.end_the_case();
    slips.use_the_result();
    if (!node.is(Syntax::if_else)) return;
    slips.remove_a_branch();
    slips.exchange_branches();
    slips.vary_else();
    slips.add_the_third_case();
}

}  // namespace mazewalk
