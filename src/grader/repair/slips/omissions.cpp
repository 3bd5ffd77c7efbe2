#include <algorithm>

#include "grader/repair/slips/slips.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

using Way = Site::Way;

/// Texts in the order of their coming, each once.
class Phrases {
public:
    void add(EditCost cost, std::string text) {
        constexpr std::size_t most = 120;
        if (all.size() < most && known_.insert(without_space(text)).second)
            all.emplace_back(cost, std::move(text));
    }

    std::vector<std::pair<EditCost, std::string>> all;

private:
    std::set<std::string> known_;
};

bool is_element(const Node& node) {
    return node.is(Syntax::subscript) && (node.sort() == Sort::letter || node[0].is(Syntax::subscript)) &&
           node.sort() != Sort::other;
}

bool is_writable(const Node& holder) {
    if (holder.is(Syntax::reference)) return holder.declaration == nullptr || !holder.declaration->is_const;
    return holder.children.empty() || is_writable(holder[0]);
}

bool has_effects(const Node& code) {
    bool found = false;
    code.visit(
        [&](const Node& node) { found = found || node.is_assignment() || node.is(Syntax::unary, "++ --"); });
    return found;
}

class Omissions {
public:
    Omissions(Edits& edits, const Vocabulary& words, const Node& node)
        : edits_(edits), tree_(edits.tree), words_(words), node_(node) {}

    void insert_beside() {
        const bool is_first = node_.sibling(-1) == nullptr || !node_.parent->is(Syntax::block);
        const bool goes_on = !node_.is(Syntax::jump);
        for (const auto& [cost, code] : statements().all) {
            if (is_first && !node_.is(Syntax::declaration))
                edits_.add(cost, {edits_.inserting(node_, Way::before, code)});
            if (goes_on) edits_.add(cost, {edits_.inserting(node_, Way::after, code)});
        }
    }

    /// Puts a statement in place of `;` or `{}`.
    void fill() {
        for (const auto& [cost, code] : statements().all)
            edits_.replace(std::min(cost, EditCost::some), node_,
                           node_.is(Syntax::block) ? formatted("{{ {} }}", code) : code);
    }

    void move() {
        constexpr std::size_t most_bytes = 160;
        if (!node_.parent->is(Syntax::block) || node_.span.end - node_.span.begin > most_bytes) return;
        const std::string code = tree_.text(node_);
        node_.enclosing(Syntax::function)->visit([&](const Node& place) {
            if (!place.is_statement() || !place.parent->is(Syntax::block) || node_.span.holds(place.span) ||
                !words_.fits_at(node_, place))
                return;
            const bool is_near = place.span.holds(node_.span) || node_.parent->span.holds(place.span);
            for (const Way way : {Way::before, Way::after})
                if (way == Way::after ? !place.is(Syntax::jump) : place.sibling(-1) == nullptr)
                    edits_.add(is_near ? EditCost::some : EditCost::much,
                               {edits_.removing(node_), edits_.inserting(place, way, code)});
        });
    }

    /// The branch for the opposite direction.
    void add_a_branch() {
        const Span branch = node_.span.through(node_.body->span);
        for (const std::string& twin : mirrors_of(tree_, words_, node_, branch)) {
            edits_.change(EditCost::much, node_, {{branch.finish(), " else " + twin}});
            edits_.change(EditCost::much, node_, {{branch.start(), twin + " else "}});
        }
    }

    void guard() {
        // Most often it is an element that should not be drawn over.
        const std::string target = node_[0].is_assignment() ? tree_.text(node_[0][0]) + ' ' : " ";
        for (const auto& [cost, test] : conditions(node_).all)
            edits_.replace(test.starts_with(target) ? EditCost::some : cost, node_,
                           formatted("if ({}) {}", test, tree_.text(node_)));
    }

    /// A test may need its neighbour to come first, and `||` binds less than `&&`.
    void extend() {
        const std::string text = tree_.text(node_);
        const bool is_disjunction = node_.is(Syntax::binary, "||");
        const bool is_in_conjunction = node_.parent->is(Syntax::binary, "&&");
        const std::string factor = is_disjunction ? "(" + text + ")" : text;
        const Node& whole = *node_.enclosing([](const Node& one) {
            return !one.parent->is(Syntax::binary, "&& ||") && !one.parent->is(Syntax::parentheses);
        });
        const Phrases tests =
            conditions(&whole == whole.parent->condition ? *whole.parent->body : whole, &whole);
        for (const auto& [cost, test] : tests.all) {
            const bool comes_first = !contains(test, '[');
            if (&node_ == &whole)
                edits_.replace(
                    cost, node_,
                    comes_first ? formatted("{} && {}", test, factor) : formatted("{} && {}", factor, test));
            const std::string either =
                comes_first ? formatted("{} || {}", test, text) : formatted("{} || {}", text, test);
            if (&node_ == &whole || test.starts_with(tree_.text(node_[0])))
                edits_.replace(cost, node_, is_in_conjunction ? "(" + either + ")" : either);
        }
    }

private:
    std::vector<const Node*> pieces(const std::function<bool(const Node&)>& test) const {
        return words_.pieces_for(node_, test);
    }

    std::vector<const Node*> elements() const {
        return words_.pieces_for(
            node_, [](const Node& one) { return is_element(one) && !has_effects(one); },
            Vocabulary::Reach::program);
    }

    /// What could be missing at this place.
    Phrases statements() const {
        Phrases found;
        const Node& function = *node_.enclosing(Syntax::function);
        if (node_.parent->enclosing(Syntax::loop) != nullptr)
            for (const char* jump : {"break;", "continue;"}) found.add(EditCost::some, jump);
        if (function.type.starts_with("void (")) found.add(EditCost::some, "return;");
        for (const bool value : {false, true})
            if (function.type.starts_with("int (") || function.type.starts_with("bool (") ||
                function.type.starts_with("_Bool ("))
                found.add(EditCost::much,
                          formatted("return {};", function.type.starts_with("int") ? std::to_string(value)
                                                                                   : words_.truth(value)));
        found.add(EditCost::some, R"(printf("\n");)");
        for (const Node* copy :
             pieces([](const Node& one) { return one.is(Syntax::simple) || one.is(Syntax::jump, "return"); }))
            found.add(EditCost::much, tree_.text(*copy));
        add_calls(found);
        for (const int offset : {-1, 0, 1})
            if (const Node* neighbour = offset == 0 ? &node_ : node_.sibling(offset);
                neighbour != nullptr && neighbour->stands_alone() && words_.fits_at(*neighbour, node_))
                for (std::string& twin : mirrors_of(tree_, words_, *neighbour, neighbour->span))
                    found.add(EditCost::much, std::move(twin));
        add_assignments(found);
        for (const Node* copy : words_.pieces_for(
                 node_, [](const Node& one) { return one.is(Syntax::simple); }, Vocabulary::Reach::program))
            if (!(*copy)[0].is_assignment() || is_writable((*copy)[0][0]))
                found.add(EditCost::much, tree_.text(*copy));
        return found;
    }

    /// Each argument is the variable of the parameter's name, or else the first of its type.
    void add_calls(Phrases& found) const {
        const std::vector<const Node*> variables = words_.variables_at(node_);
        for (const Node* function : words_.functions_at(node_)) {
            std::vector<std::string> arguments;
            for (const Node* parameter : std::span(function->children).first(function->children.size() - 1)) {
                const auto argument = std::ranges::find_if(variables, [&](const Node* one) {
                    const bool is_grid = contains(one->type, '[') && contains(parameter->type, '*') &&
                                         one->type.substr(0, 4) == parameter->type.substr(0, 4);
                    return (one->name == parameter->name && one->sort() == parameter->sort()) ||
                           (parameter->sort() == Sort::other &&
                            (is_grid || one->type == parameter->type || one->type + " *" == parameter->type));
                });
                if (argument == variables.end()) break;
                arguments.push_back(((*argument)->type + " *" == parameter->type ? "&" : "") +
                                    (*argument)->name);
            }
            if (arguments.size() + 1 == function->children.size() && function->type.starts_with("void (") &&
                function != node_.enclosing(Syntax::function))
                found.add(EditCost::much, formatted("{}({});", function->name, join(arguments, ", ")));
        }
    }

    void add_assignments(Phrases& found) const {
        for (const Node* holder : pieces([](const Node& one) {
                 return is_operand(one) && one.sort() != Sort::other && is_writable(one);
             })) {
            const std::string text = tree_.text(*holder);
            const bool is_truth = holder->sort() == Sort::truth;
            if (holder->sort() == Sort::whole)
                found.add(EditCost::much, (holder->is(Syntax::unary) ? "(" + text + ")" : text) + "++;");
            if (!is_truth && !is_flag_or_count(*holder)) continue;
            for (const bool value : {true, false})
                found.add(EditCost::much, formatted("{} = {};", text,
                                                    is_truth ? words_.truth(value) : std::to_string(value)));
        }
        for (const Node* element : elements()) {
            if (!is_writable(*element)) continue;
            const std::string text = tree_.text(*element);
            if (element->sort() != Sort::letter)
                found.add(EditCost::much, formatted("{} = {};", text, words_.truth(true)));
            if (element->sort() != Sort::letter || contains(text, '+') || contains(text, "- ")) continue;
            const auto [blank, mark] = words_.blank_and_mark_at(node_);
            found.add(EditCost::much, formatted("if ({0} == {1}) {0} = {2};", text, blank, mark));
            for (const std::string& letter : words_.letters_at(node_))
                found.add(EditCost::much, formatted("{} = {};", text, letter));
        }
    }

    /// Whether the program gives it a plain number somewhere.
    static bool is_flag_or_count(const Node& holder) {
        const Node* variable = holder.is(Syntax::unary) ? holder[0].declaration : holder.declaration;
        if (variable == nullptr) return false;
        return (!variable->children.empty() && (*variable)[0].value) || variable->is_static ||
               holder.is(Syntax::unary) || std::ranges::any_of(variable->uses, [](const Node* use) {
                   return use->parent->is(Syntax::binary, "=") && (*use->parent)[1].value;
               });
    }

    /// What could have to hold before `guarded` runs, or beside a test that is there.
    Phrases conditions(const Node& guarded, const Node* test = nullptr) const {
        Phrases found;
        guarded.visit([&](const Node& part) { add_looks_before(part, found); });
        if (test != nullptr)
            test->visit([&](const Node& part) {
                if (part.is_comparison())
                    for (std::string& twin : mirrors_of(tree_, words_, part, part.span))
                        found.add(EditCost::much, std::move(twin));
            });
        for (const Node* code : {test, &guarded}) {
            if (code == nullptr) continue;
            code->visit([&](const Node& part) {
                if (part.is_expression() && !has_effects(part) &&
                    (code == test || guarded.span.end - guarded.span.begin < 120) &&
                    words_.fits_at(part, node_))
                    add_tests_of(part, found);
            });
        }
        const auto is_test = [](const Node& one) {
            const bool is_asked = one.is(Syntax::call) && one[0].declaration != nullptr &&
                                  (&one == one.parent->condition || one.parent->is(Syntax::unary, "!") ||
                                   one.parent->is(Syntax::binary, "&& ||"));
            return (one.is_comparison() || is_asked) && !has_effects(one);
        };
        for (const Node* copy : words_.pieces_for(node_, is_test, Vocabulary::Reach::program)) {
            found.add(EditCost::much, tree_.text(*copy));
            if (copy->is(Syntax::call)) found.add(EditCost::much, "!" + tree_.text(*copy));
            if (copy->is(Syntax::binary, "== !="))
                found.add(EditCost::much,
                          formatted("{} {} {}", tree_.text((*copy)[0]),
                                    copy->name == "==" ? "!=" : "==", tree_.text((*copy)[1])));
        }
        for (const Node* flag : pieces([](const Node& one) {
                 return is_operand(one) && one.sort() != Sort::other && is_flag_or_count(one);
             }))
            for (const char* sign : {"!", ""}) found.add(EditCost::much, sign + tree_.text(*flag));
        return found;
    }

    /// Adds tests of the element that a step such as `row++` leads to.
    void add_looks_before(const Node& step, Phrases& found) const {
        if (!step.is(Syntax::unary, "++ --") && !step.is(Syntax::binary, "= += -=")) return;
        const std::string moved = tree_.text(step[0]);
        const std::string after = step.name == "="
                                      ? tree_.text(step[1])
                                      : formatted("{} {} {}", moved, step.name[0],
                                                  step.is(Syntax::unary) ? "1" : tree_.text(step[1]));
        for (const Node* element : elements()) {
            Changes changes;
            element->visit([&](const Node& index) {
                if (index.is_expression() && index.parent->is(Syntax::subscript) &&
                    tree_.text(index) == moved)
                    changes.push_back({index.span, after});
            });
            if (changes.size() != 1 || element->sort() != Sort::letter ||
                contains(tree_.text(*element), '+') || contains(tree_.text(*element), "- ") ||
                !words_.fits_at(step, node_))
                continue;
            for (const std::string& letter : words_.letters_at(node_))
                found.add(EditCost::much,
                          formatted("{} != {}", changed_text(tree_.files, element->span, changes), letter));
        }
    }

    void add_tests_of(const Node& part, Phrases& found) const {
        const std::string text = tree_.text(part);
        const bool is_compared = part.parent->is_comparison() && is_operand(part);
        if (part.sort() == Sort::letter && (is_element(part) || is_compared))
            for (const std::string& letter : words_.letters_at(node_))
                for (const char* sign : {"!=", "=="})
                    found.add(EditCost::much, formatted("{} {} {}", text, sign, letter));
        if (is_element(part) && part.sort() != Sort::letter) {
            found.add(EditCost::much, "!" + text);
            for (const auto& [name, value] : words_.constants_at(node_))
                for (const char* sign : {"!=", "=="})
                    found.add(EditCost::much, formatted("{} {} {}", text, sign, name));
        }
        // An index needs its bounds.
        const bool is_index = (part.parent->is(Syntax::subscript) || part.parent->is(Syntax::call)) &&
                              &part != part.parent->children[0];
        if (part.sort() != Sort::whole || part.value || !(is_index || is_compared)) return;
        found.add(EditCost::much, text + " >= 0");
        if (is_compared) found.add(EditCost::much, text + " < 0");
        for (const auto& [name, value] : words_.constants_at(node_)) {
            if (value >= 3) found.add(EditCost::much, formatted("{} < {}", text, name));
            if (value >= 3 && is_compared) found.add(EditCost::much, formatted("{} >= {}", text, name));
        }
    }

    Edits& edits_;
    const SyntaxTree& tree_;
    const Vocabulary& words_;
    const Node& node_;
};

bool is_a_test(const Node& node) {
    if (!node.is_computed || node.value) return false;
    const Node& parent = *node.parent;
    if (parent.is(Syntax::parentheses)) return node.is_comparison();
    if (parent.is(Syntax::binary, "&& ||")) return node.is_comparison() && parent.name == "&&";
    return (&node == parent.condition && !parent.is(Syntax::switch_cases)) ||
           ((parent.is(Syntax::jump) || parent.is(Syntax::variable)) &&
            (node.is_comparison() || node.is(Syntax::binary, "&& ||")));
}

}  // namespace

void undo_omissions(Edits& edits, const Vocabulary& words, const Node& node) {
    if (node.enclosing(Syntax::function) == nullptr || node.is(Syntax::function)) return;
    Omissions omissions(edits, words, node);
    if (node.is_expression() && is_a_test(node)) omissions.extend();
    if (!node.is_statement()) return;
    if (node.is(Syntax::empty) || (node.is(Syntax::block) && node.children.empty())) return omissions.fill();
    if (node.is(Syntax::if_else)) omissions.add_a_branch();
    const bool is_else_if = node.is(Syntax::if_else) && &node == node.parent->otherwise;
    if (node.is(Syntax::block) || node.is(Syntax::label) || is_else_if) return;
    omissions.insert_beside();
    if (!node.stands_alone()) return;
    omissions.move();
    if (node.is(Syntax::simple) && &node != node.parent->body) omissions.guard();
}

}  // namespace mazewalk
