#include <algorithm>

#include "grader/repair/slips/slips.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

/// Whether `x + 1` can stand there without parentheses.
bool takes_a_sum(const Node& node) {
    const Node& parent = *node.parent;
    return !parent.is(Syntax::unary) && !parent.is(Syntax::member) && !parent.is(Syntax::other_expression) &&
           !parent.is(Syntax::binary, "* / %") &&
           !(parent.is(Syntax::binary, "-") && &node == parent.children[1]);
}

void replace_by_sum(Edits& edits, EditCost cost, const Node& node, const std::string& sum) {
    edits.replace(cost, node,
                  takes_a_sum(node) && !node.parent->is(Syntax::definition) ? sum : "(" + sum + ")");
}

/// `-1` is one number to a student.
const Node& with_sign(const Node& number) {
    return number.parent->is(Syntax::unary, "- +") ? *number.parent : number;
}

void vary_number(Edits& edits, const Vocabulary& words, const Node& digits) {
    const Node& number = with_sign(digits);
    const std::int64_t value = number.name == "-" ? -*digits.value : *digits.value;
    const bool follows_a_sign =
        number.parent->is(Syntax::binary, "+ -") && &number == number.parent->children[1];
    // Other code may rely on a constant, so a slip in one of its uses is likelier.
    const EditCost near = number.parent->is_constant() ? EditCost::little : EditCost::least;
    for (const std::int64_t other : {value - 1, value + 1, -value, std::int64_t{0}, std::int64_t{1}})
        if (other >= 0 || !follows_a_sign)
            edits.replace(
                (std::abs(other - value) == 1 && other >= std::min<std::int64_t>(value, 0)) || other == -value
                    ? near
                    : EditCost::some,
                number, std::to_string(other));
    // A direction or a level that goes by its number.
    for (std::int64_t other = 2; other <= 4 && value >= 0 && value <= 4 && !follows_a_sign; ++other)
        edits.replace(EditCost::much, number, std::to_string(other));
    if (!number.is_computed) return;
    if (number.parent->is_assignment() || &number == number.parent->condition ||
        number.parent->is(Syntax::conditional))
        for (std::string& other : words.operands_like(number, number))
            edits.replace(EditCost::some, number, std::move(other));
    // A number that is right for one size alone.
    for (const auto& [name, named] : words.constants_at(number)) {
        if (named >= 3 && number.parent->is_comparison()) {
            edits.replace(EditCost::much, number, name);
            edits.replace(EditCost::much, number, name + " - 1");
        }
        if (named < 3 || value < 2) continue;
        if (named == value || named == value - 1) edits.replace(EditCost::least, number, name);
        if (named == value + 1) replace_by_sum(edits, EditCost::least, number, name + " - 1");
        if (named == value + 1) edits.replace(EditCost::least, number, name);
        if (named * named == value)
            replace_by_sum(edits, EditCost::least, number, formatted("{0} * {0}", name));
    }
}

void vary_letter(Edits& edits, const Vocabulary& words, const Node& letter) {
    // Where its definition is wrong, every use is.
    const EditCost cost = letter.is_computed && letter.parent->is_comparison() ? EditCost::some
                          : letter.is_computed                                 ? EditCost::little
                                                                               : EditCost::least;
    for (std::string& other : words.letters_at(letter)) edits.replace(cost, letter, std::move(other));
    // As in `'c'` for the variable c.
    for (const Node* variable : words.variables_at(letter))
        if (variable->sort() == Sort::letter && variable->name.size() == 1 &&
            variable->name[0] == letter.value)
            edits.replace(EditCost::least, letter, variable->name);
    if (letter.value >= '0' && letter.value <= '9')
        for (const int step : {-1, 1})
            edits.replace(EditCost::little, letter,
                          formatted("'{}'", static_cast<char>(*letter.value + step)));
}

void vary_named_number(Edits& edits, const Vocabulary& words, const Node& constant) {
    for (const auto& [name, value] : words.constants_at(constant))
        edits.replace(words.is_used_like(name, constant) ? EditCost::little : EditCost::some, constant, name);
    if (!constant.is_computed) return;
    edits.replace(EditCost::much, constant, "0");
    if (!constant.parent->is(Syntax::binary, "/ %"))
        edits.replace(EditCost::some, constant, formatted("{0} * {0}", constant.name));
}

void vary_operand(Edits& edits, const Vocabulary& words, const Node& operand) {
    // In `sum = sum + x`, the second `sum` is seldom the slip.
    const Node& whole = outermost(operand);
    const bool is_carried_on = whole.is(Syntax::binary, "=") && operand.parent->parent == &whole &&
                               operand.parent->is(Syntax::binary) &&
                               edits.tree.text(whole[0]) == edits.tree.text(operand);
    if (is_carried_on) return;
    const EditCost cost = is_operand(operand) ? EditCost::little : EditCost::some;
    for (std::string& other : words.operands_like(operand, operand))
        if (!(other.starts_with('*') && operand.parent->is(Syntax::unary, "++ --")))
            edits.replace(cost, operand, std::move(other));
}

void take_the_twin(Edits& edits, const Node& node, const std::string& twin) {
    const Node& whole = outermost(node);
    if (twin == "puts" || (twin == "print" && edits.tree.text(whole).ends_with("()"))) return;
    Changes everywhere;
    whole.visit([&](const Node& like) {
        const std::optional<Span> name =
            like.kind == node.kind && like.name == node.name ? name_in(edits.tree, like) : std::nullopt;
        if (name) everywhere.push_back({*name, twin});
        if (name && &like == &node) edits.change(EditCost::little, whole, {{*name, twin}});
    });
    if (everywhere.size() > 1) edits.change(EditCost::little, whole, everywhere);
}

/// Another field, method or enumerator of the same type, or a twin from the library.
void vary_name(Edits& edits, const Vocabulary& words, const Node& node) {
    const std::optional<Span> name = name_in(edits.tree, node);
    if (!name) return;
    const bool is_called = node.parent->is(Syntax::call) && &node == node.parent->children[0];
    const Node* meant = node.declaration;
    if (meant != nullptr && meant->is(Syntax::function) && node.is(Syntax::reference)) {
        for (const Node* function : words.functions_at(node))
            if (function->type == meant->type && is_called)
                edits.change(EditCost::some, *node.parent, {{*name, function->name}});
    } else if (meant != nullptr && meant->parent != nullptr && meant->parent->is(Syntax::other) &&
               (*name != node.span || (meant->is(Syntax::field) && meant->is_const) ||
                (meant->is(Syntax::enumerator) && node.sort() == Sort::other))) {
        for (const Node* other : meant->parent->children)
            if (other->kind == meant->kind && other->type == meant->type && !other->name.empty() &&
                other->name != meant->parent->name && !other->name.starts_with("__"))
                edits.change(meant->is(Syntax::function) ? EditCost::some : EditCost::least,
                             is_called ? *node.parent : node, {{*name, other->name}});
    }
    for (const std::string_view twins : split_words(edits.tree.dialect.twins, ","))
        if (is_word_of(node.name, twins) && (meant == nullptr || meant->is_static) &&
            (is_called || node.is(Syntax::member)))
            for (const std::string_view twin : split_words(twins))
                take_the_twin(edits, node, std::string(twin));
}

/// A cell may be a string of one character.
void vary_short_string(Edits& edits, const Vocabulary& words, const Node& string) {
    const std::string text = edits.tree.text(string);
    if (text.size() != 3) return;
    for (const std::string& letter : words.letters_at(string))
        if (letter.size() == 3 && contains("'\"", letter[0]))
            edits.replace(EditCost::some, string, {text[0], letter[1], text[2]});
}

/// A distance that may be negative.
void take_the_size_of(Edits& edits, const Node& value) {
    if (!value.is(Syntax::binary, "- *") || !is_numeric(value) || value[1].value ||
        value.parent->is(Syntax::binary, "+ - * /") || value.parent->is(Syntax::subscript))
        return;
    const Dialect& dialect = edits.tree.dialect;
    const bool is_whole = value.sort() != Sort::other;
    const char* const call = dialect.is(Language::java)           ? "Math.abs("
                             : dialect.is_c_or_cpp() && !is_whole ? "fabs("
                                                                  : "abs(";
    Changes changes = {{value.span.start(), call}, {value.span.finish(), ")"}};
    const std::string header = is_whole ? "stdlib" : "math";
    if (dialect.is(Language::c) && !contains(edits.tree.files[value.span.file].content, header))
        changes.push_back({{value.span.file, 0, 0}, formatted("#include <{}.h>\n", header)});
    edits.change(EditCost::some, outermost(value), changes);
}

void shift_by_one(Edits& edits, const Node& value) {
    const Node& parent = *value.parent;
    const bool is_offset_already = parent.is(Syntax::binary, "+ -") && (parent[0].value || parent[1].value);
    if (!value.is_computed || value.sort() != Sort::whole || is_offset_already || !takes_a_sum(value) ||
        parent.is(Syntax::simple) || parent.is(Syntax::binary, "&& ||") || &value == parent.condition)
        return;
    // A bound is off by one more often than a variable is.
    const bool is_named =
        value.is(Syntax::macro) || (value.declaration != nullptr && value.declaration->is_constant());
    const EditCost cost = is_named                                               ? EditCost::little
                          : parent.is(Syntax::call) && parent[0].name != "range" ? EditCost::much
                                                                                 : EditCost::some;
    for (const char* shift : {" + 1", " - 1"}) edits.replace(cost, value, edits.tree.text(value) + shift);
    if (parent.is(Syntax::jump) || parent.is(Syntax::call))
        edits.replace(EditCost::some, value, "-" + edits.tree.text(value));
}

void set_first_value(Edits& edits, const Vocabulary& words, const Node& variable) {
    const auto add = [&](EditCost cost, const std::string& value) {
        edits.add(cost,
                  {{&variable, Site::Way::first_value, {{variable.span.finish(), " = " + value}}, value}});
    };
    const bool is_truth = variable.sort() == Sort::truth;
    add(EditCost::least, is_truth ? words.truth(false) : "0");
    add(EditCost::little, is_truth ? words.truth(true) : "1");
    for (const std::string& other : words.operands_like(variable, variable)) add(EditCost::much, other);
}

}  // namespace

void undo_operand_slips(Edits& edits, const Vocabulary& words, const Node& node) {
    const bool is_constant =
        node.is(Syntax::reference) && node.declaration != nullptr && node.declaration->is_constant();
    const bool is_letter =
        node.sort() == Sort::letter ||
        (is_constant && !node.declaration->children.empty() && (*node.declaration)[0].is(Syntax::character));
    if (node.is_unset_number() && edits.tree.dialect.is_c_or_cpp()) set_first_value(edits, words, node);
    // Most other values of a case would be there twice.
    if (!node.is_expression() || node.parent->is(Syntax::label)) return;
    if (is_constant && node.parent->is_assignment() && &node == node.parent->children[0]) return;

    if (node.is(Syntax::number) && node.value) vary_number(edits, words, node);
    if (node.is(Syntax::macro, "true false"))
        edits.replace(EditCost::least, node, words.truth(node.name == "false"));
    const bool is_named = is_constant || (node.is(Syntax::macro) && node.value);
    if (is_letter && (is_named || node.is(Syntax::character))) vary_letter(edits, words, node);
    if (is_named && !is_letter && node.sort() == Sort::whole) vary_named_number(edits, words, node);
    if (is_operand(node) && !(node.parent->is(Syntax::call) && &node == node.parent->children[0]))
        vary_operand(edits, words, node);
    if (node.is(Syntax::subscript) && node.parent->is(Syntax::binary, "=") && node.is_computed)
        vary_operand(edits, words, node);
    if (node.is(Syntax::member) || node.is(Syntax::reference)) vary_name(edits, words, node);
    if (node.is(Syntax::string)) vary_short_string(edits, words, node);
    take_the_size_of(edits, node);
    if (!is_letter &&
        (is_named || is_operand(node) || node.is(Syntax::call) || node.is(Syntax::binary, "* / %") ||
         (node.is(Syntax::binary, "+ -") && !node[1].is(Syntax::number) &&
          !node.parent->is(Syntax::binary, "+ -"))))
        shift_by_one(edits, node);
}

}  // namespace mazewalk
