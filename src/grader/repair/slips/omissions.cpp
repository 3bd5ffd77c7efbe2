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

/// A cell of an array, or a call that gives one.
bool is_element(const Node& node) {
    if (node.is(Syntax::call)) return node.sort() == Sort::letter && node.children.size() > 1;
    return node.is(Syntax::subscript) && (node.sort() == Sort::letter || node[0].is(Syntax::subscript)) &&
           node.sort() != Sort::other;
}

bool is_writable(const Node& holder) {
    if (holder.is(Syntax::call)) return !holder.is_computed;
    if (holder.is(Syntax::reference)) return holder.declaration == nullptr || !holder.declaration->is_const;
    // A call gives a value, but may lead to a cell, as in `cell_at(here)->seen`.
    return holder.children.empty() || holder[0].is(Syntax::call) || is_writable(holder[0]);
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
        const auto insert = [&](Way way, const Node& place) {
            for (const auto& [cost, code] : Omissions(edits_, words_, place).statements().all)
                edits_.add(cost, {edits_.inserting(node_, way, code)});
        };
        const bool is_in_a_block = node_.parent->is(Syntax::block);
        if ((!is_in_a_block || node_.sibling(-1) == nullptr) && !node_.is(Syntax::declaration))
            insert(Way::before, node_);
        // The next statement knows the names that this one declares.
        const Node* next = is_in_a_block ? node_.sibling(1) : nullptr;
        if (!node_.is(Syntax::jump))
            insert(Way::after, next != nullptr && next->is_statement() ? *next : node_);
    }

    /// Puts a statement in place of `;` or `{}`.
    void fill() {
        if (node_.is(Syntax::block) && tree_.dialect.is_indented()) return;
        for (const auto& [cost, code] : statements().all)
            edits_.replace(std::min(cost, EditCost::some), node_,
                           node_.is(Syntax::block) ? formatted("{{ {} }}", code) : tree_.placed(code, node_));
    }

    void move() {
        constexpr std::size_t most_bytes = 160;
        if (!node_.parent->is(Syntax::block) || node_.span.end - node_.span.begin > most_bytes) return;
        const std::string code = tree_.code(node_);
        const Node& function = *node_.enclosing(Syntax::function);
        function.visit([&](const Node& place) {
            if (!place.is_statement() || place.is(Syntax::label) ||
                place.enclosing(Syntax::function) != &function || !place.parent->is(Syntax::block) ||
                node_.span.holds(place.span) || !words_.fits_at(node_, place))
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
        const std::string otherwise = tree_.dialect.is_indented() ? tree_.placed("\nel", node_) : " else ";
        for (const std::string& twin : mirrors_of(tree_, words_, node_, branch)) {
            edits_.change(EditCost::much, node_, {{branch.finish(), otherwise + twin}});
            edits_.change(EditCost::much, node_, {{branch.start(), twin + otherwise}});
        }
        if (node_.otherwise != nullptr || tree_.dialect.is_indented()) return;
        const auto says_something = [](const Node& one) {
            return one.is(Syntax::simple) && one[0].is(Syntax::call);
        };
        for (const Node* copy : pieces(says_something))
            edits_.change(EditCost::much, node_, {{branch.finish(), otherwise + tree_.text(*copy)}});
    }

    /// A function that is right but for the smallest numbers lacks its base case.
    void add_a_base_case() {
        const Node& function = *node_.enclosing(Syntax::function);
        if (node_.parent->parent != &function || function.name == "main" ||
            &node_ != *std::ranges::find_if(node_.parent->children, [&](const Node* one) {
                return one == &node_ || one->stands_alone();
            }))
            return;
        for (const Node* parameter : function.children)
            for (const std::string& result : results_of(function))
                for (const char* test : {" <= 1", " == 0"})
                    if (parameter->is_parameter && parameter->sort() == Sort::whole)
                        edits_.add(EditCost::much,
                                   {edits_.inserting(node_, Way::before,
                                                     words_.guarded(parameter->name + test, result))});
    }

    void guard() {
        // Most often it is an element that should not be drawn over.
        const std::string target = node_[0].is_assignment() ? tree_.text(node_[0][0]) + ' ' : " ";
        for (const auto& [cost, test] : conditions(node_).all)
            edits_.replace(test.starts_with(target) ? EditCost::some : cost, node_,
                           tree_.placed(words_.guarded(test, tree_.code(node_)), node_));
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
                edits_.replace(cost, node_,
                               comes_first ? joined(test, "&&", factor) : joined(factor, "&&", test));
            const std::string either = comes_first ? joined(test, "||", text) : joined(text, "||", test);
            if (&node_ == &whole || test.starts_with(tree_.text(node_[0])))
                edits_.replace(cost, node_, is_in_conjunction ? "(" + either + ")" : either);
        }
    }

private:
    std::string joined(std::string_view left, std::string_view sign, std::string_view right) const {
        return formatted("{} {} {}", left, tree_.dialect.sign(sign), right);
    }

    std::string negated(const std::string& test) const { return tree_.dialect.sign("!") + test; }
    std::string statement(std::string_view code) const { return tree_.dialect.statement(code); }
    /// In Java nothing but a truth can be tested.
    bool can_be_tested(const Node& value) const {
        return value.sort() == Sort::truth || !tree_.dialect.is(Language::java);
    }

    /// The plainest statements by which that function can return.
    std::vector<std::string> results_of(const Node& function) const {
        if (function.returns_nothing()) return {statement("return")};
        if (function.type.starts_with("int (")) return {statement("return 0"), statement("return 1")};
        if (!function.type.starts_with("bool (") && !function.type.starts_with("_Bool (")) return {};
        return {statement("return " + words_.truth(false)), statement("return " + words_.truth(true))};
    }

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
            for (const char* jump : {"break", "continue"}) found.add(EditCost::some, statement(jump));
        for (std::string& result : results_of(function))
            found.add(function.returns_nothing() ? EditCost::some : EditCost::much, std::move(result));
        found.add(EditCost::some, std::string(tree_.dialect.line_feed));
        for (const Node* copy :
             pieces([](const Node& one) { return one.is(Syntax::simple) || one.is(Syntax::jump, "return"); }))
            found.add(EditCost::much, tree_.code(*copy));
        add_calls(found);
        for (const int offset : {-1, 0, 1})
            if (const Node* neighbour = offset == 0 ? &node_ : node_.sibling(offset);
                neighbour != nullptr && neighbour->stands_alone() && words_.fits_at(*neighbour, node_))
                for (std::string& twin : mirrors_of(tree_, words_, *neighbour, neighbour->span))
                    found.add(EditCost::much,
                              replace_all(twin, '\n' + tree_.indentation_of(*neighbour), "\n"));
        add_steps_back(found);
        add_copies_for_other_objects(found);
        add_assignments(found);
        for (const Node* copy : words_.pieces_for(
                 node_, [](const Node& one) { return one.is(Syntax::simple); }, Vocabulary::Reach::program))
            if (!(*copy)[0].is_assignment() || is_writable((*copy)[0][0]))
                found.add(EditCost::much, tree_.code(*copy));
        return found;
    }

    /// A count that outlives the call has to be taken back when the search retreats.
    void add_steps_back(Phrases& found) const {
        const auto counts_up = [](const Node& one) {
            return (one.is(Syntax::unary, "++") || (one.is(Syntax::binary, "+=") && one[1].value == 1)) &&
                   (one[0].is(Syntax::member) ||
                    (one[0].declaration != nullptr && one[0].declaration->is_static));
        };
        for (const Node* step : words_.pieces_for(node_, counts_up, Vocabulary::Reach::program))
            found.add(EditCost::much,
                      statement(tree_.text((*step)[0]) + (step->is(Syntax::unary) ? "--" : " -= 1")));
    }

    /// What is done for each new cell elsewhere, as in `seen.add(next)`, may be needed for the start here.
    void add_copies_for_other_objects(Phrases& found) const {
        const std::vector<const Node*> variables = words_.variables_at(node_);
        tree_.visit([&](const Node& copy) {
            if (!copy.is(Syntax::simple)) return;
            const std::vector<const Node*> strangers = words_.strangers_in(copy, node_);
            const Node* object = strangers.empty() ? nullptr : strangers[0]->declaration;
            if (object == nullptr || object->sort() != Sort::other ||
                std::ranges::count(strangers, object, &Node::declaration) != std::ssize(strangers))
                return;
            for (const Node* other : variables) {
                if (other->type != object->type) continue;
                Changes changes;
                for (const Node* use : strangers) changes.push_back({use->span, other->name});
                found.add(EditCost::much, changed_text(tree_.files, copy.span, changes));
            }
        });
    }

    /// Each argument is the variable of the parameter's name, or else the first of its type.
    void add_calls(Phrases& found) const {
        const std::vector<const Node*> variables = words_.variables_at(node_);
        for (const Node* function : words_.functions_at(node_)) {
            std::vector<std::string> arguments;
            const auto parameters = std::ranges::count_if(function->children, &Node::is_parameter);
            for (const Node* parameter : std::span(function->children).first(parameters)) {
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
            if (std::ssize(arguments) != parameters || !function->returns_nothing() ||
                function == node_.enclosing(Syntax::function))
                continue;
            std::string callee = function->name;
            if (tree_.dialect.is(Language::python) && parameters > 0 && arguments[0] == "self") {
                callee.insert(0, "self.");
                arguments.erase(arguments.begin());
            }
            found.add(EditCost::much, statement(formatted("{}({})", callee, join(arguments, ", "))));
        }
    }

    void add_assignments(Phrases& found) const {
        for (const Node* holder : pieces([](const Node& one) {
                 return is_operand(one) && one.sort() != Sort::other && is_writable(one);
             })) {
            const std::string text = tree_.text(*holder);
            const bool is_truth = holder->sort() == Sort::truth;
            if (!is_truth && !is_flag_or_count(*holder)) continue;
            if (holder->sort() == Sort::whole && !is_a_flag(*holder))
                found.add(EditCost::much,
                          tree_.dialect.is(Language::python)
                              ? text + " += 1"
                              : (holder->is(Syntax::unary) ? "(" + text + ")" : text) + "++;");
            for (const bool value : {true, false})
                found.add(
                    EditCost::much,
                    statement(joined(text, "=", is_truth ? words_.truth(value) : std::to_string(value))));
        }
        for (const Node* element : elements()) {
            if (!is_writable(*element)) continue;
            const std::string text = tree_.text(*element);
            if (element->sort() != Sort::letter)
                found.add(
                    EditCost::much,
                    statement(joined(text, "=", element->sort() == Sort::truth ? words_.truth(true) : "1")));
            if (element->sort() != Sort::letter || contains(text, '+') || contains(text, "- ")) continue;
            const auto [blank, mark] = words_.blank_and_mark_at(node_);
            found.add(EditCost::much,
                      words_.guarded(joined(text, "==", blank), statement(joined(text, "=", mark))));
            for (const std::string& letter : words_.letters_at(node_))
                found.add(EditCost::much, statement(joined(text, "=", letter)));
        }
    }

    static const Node* variable_in(const Node& holder) {
        return holder.is(Syntax::unary) ? holder[0].declaration : holder.declaration;
    }

    /// Whether the program only asks if it is true, or 0, or 1.
    static bool is_a_flag(const Node& holder) {
        const auto is_a_number = [](const Node* use) {
            if (use->parent == nullptr) return false;
            const Node& parent = *use->parent;
            if (parent.is(Syntax::binary, "= == !=")) return !parent[1].value || *parent[1].value > 1;
            return !parent.is(Syntax::unary, "!") && !parent.is(Syntax::binary, "&& ||") &&
                   !parent.is(Syntax::conditional) && use != parent.condition;
        };
        return variable_in(holder) != nullptr && std::ranges::none_of(variable_in(holder)->uses, is_a_number);
    }

    /// Whether it is never read in, and is given a plain number somewhere or may be set by other functions.
    static bool is_flag_or_count(const Node& holder) {
        const Node* variable = variable_in(holder);
        if (variable == nullptr) return false;
        const auto is_read_in = [](const Node* use) {
            const Node& parent = *use->parent;
            return parent.is(Syntax::binary, ">>") ||
                   (parent.is(Syntax::unary, "&") && parent.parent->is_call_of_scanf());
        };
        const auto is_given_a_number = [](const Node* use) {
            return use->parent->is(Syntax::binary, "=") && (*use->parent)[1].value;
        };
        const auto any_use = [&](auto test) {
            return std::ranges::any_of(variable->uses,
                                       [&](const Node* use) { return use->parent != nullptr && test(use); });
        };
        return !any_use(is_read_in) &&
               ((!variable->children.empty() && (*variable)[0].value) || variable->is(Syntax::field) ||
                variable->is_static || holder.is(Syntax::unary) || any_use(is_given_a_number));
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
            if (copy->is(Syntax::call)) found.add(EditCost::much, negated(tree_.text(*copy)));
            if (copy->is(Syntax::binary, "== !="))
                found.add(EditCost::much,
                          formatted("{} {} {}", tree_.text((*copy)[0]),
                                    copy->name == "==" ? "!=" : "==", tree_.text((*copy)[1])));
        }
        for (const Node* flag : pieces([](const Node& one) {
                 return is_operand(one) && one.sort() != Sort::other && is_flag_or_count(one);
             }))
            for (const std::string& text : {negated(tree_.text(*flag)), tree_.text(*flag)})
                if (can_be_tested(*flag)) found.add(EditCost::much, text);
        for (const Node* question : words_.functions_at(node_))
            if (question->type == "bool ()")
                for (const std::string& text : {negated(question->name), question->name})
                    found.add(EditCost::much, text + "()");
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
            if (can_be_tested(part)) found.add(EditCost::much, negated(text));
            for (const auto& [name, value] : words_.constants_at(node_))
                for (const char* sign : {"!=", "=="})
                    if (part.sort() == Sort::whole)
                        found.add(EditCost::much, formatted("{} {} {}", text, sign, name));
        }
        // An index needs its bounds.
        const bool is_index = (part.parent->is(Syntax::subscript) || part.parent->is(Syntax::call)) &&
                              &part != part.parent->children[0];
        if (part.sort() != Sort::whole || part.value || !(is_index || is_compared)) return;
        found.add(EditCost::much, text + " >= 0");
        if (is_compared) found.add(EditCost::much, text + " < 0");
        if (is_compared && part.parent->is(Syntax::binary, "==")) found.add(EditCost::much, text + " == 0");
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
    omissions.add_a_base_case();
    if (node.is(Syntax::empty) || (node.is(Syntax::block) && node.children.empty())) return omissions.fill();
    if (node.is(Syntax::if_else)) omissions.add_a_branch();

    if (node.is(Syntax::block) || node.is(Syntax::label) || is_else_if(node)) return;
    omissions.insert_beside();
    if (!node.stands_alone()) return;
    omissions.move();
    if (node.is(Syntax::simple) && &node != node.parent->body) omissions.guard();
}

}  // namespace mazewalk
