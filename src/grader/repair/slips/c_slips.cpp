#include <algorithm>

#include "grader/languages/scanner.hpp"
#include "grader/repair/slips/slips.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

void mend_an_address(Edits& edits, const Node& node) {
    const Node& parent = *node.parent;
    if (parent.is_call_of_scanf() && is_numeric(node))
        edits.change(EditCost::least, parent, {{node.span.start(), "&"}});
    if (node.is(Syntax::unary, "&") && node[0].type.ends_with('*'))
        edits.change(EditCost::least, parent, {{node.span.up_to(node[0].span), ""}});
}

/// A line, a string and the input each end in their own way.
void vary_an_ending(Edits& edits, const Node& node) {
    constexpr std::string_view endings = R"('\n' '\0' EOF)";
    if (node.parent->is_comparison() && is_word_of(edits.tree.text(node), endings))
        for (const std::string_view other : split_words(endings))
            edits.replace(EditCost::little, node, std::string(other));
}

void keep_the_fraction(Edits& edits, const Node& node) {
    if (node.is(Syntax::binary, "/") && node.sort() == Sort::whole)
        edits.change(EditCost::little, outermost(node),
                     {node[1].is(Syntax::number) ? Change{node.span.finish(), ".0"}
                                                 : Change{node.span.start(), "(double) "}});
}

void reorder_a_for(Edits& edits, const Node& loop) {
    const Node* step =
        loop.is(Syntax::loop, "for") && loop.condition != nullptr ? loop.condition->sibling(1) : nullptr;
    if (step != nullptr && step->is_comparison())
        edits.change(
            EditCost::least, loop,
            {{loop.condition->span, edits.tree.text(*step)}, {step->span, edits.tree.text(*loop.condition)}});
}

/// A variable that nothing ever sets was meant to be read.
void read_the_variable(Edits& edits, const Node& variable) {
    if (variable.is_unset_number() && variable.type == "int" && variable.parent->is(Syntax::declaration) &&
        !variable.uses.empty() && std::ranges::all_of(variable.uses, &Node::is_computed))
        edits.add(EditCost::least, {edits.inserting(*variable.parent, Site::Way::after,
                                                    edits.tree.dialect.is(Language::c)
                                                        ? formatted(R"(scanf("%d", &{});)", variable.name)
                                                        : formatted("std::cin >> {};", variable.name))});
}

/// The arrays of one declaration are too small.
void make_room(Edits& edits, const Node& declaration) {
    Changes changes;
    for (const Node* array :
         declaration.is(Syntax::declaration) ? declaration.children : std::vector<Node*>()) {
        const std::string text = edits.tree.text(*array);
        const std::vector<std::string_view> words = tokens_of(text);
        if (words.size() == 4 && words[1] == "[" && is_number(words[2]))
            changes.push_back({array->span, formatted("{}[{}0]", words[0], words[2])});
    }
    if (!changes.empty()) edits.add_unswitched(EditCost::some, changes);
}

/// Whether that use may change the variable, or a part of it.
bool may_change(const Node& use) {
    const Node& whole = *use.enclosing([](const Node& one) {
        return one.is_computed || !(one.parent->is(Syntax::member) || one.parent->is(Syntax::subscript)) ||
               &one != one.parent->children[0];
    });
    if (whole.is_computed) return false;
    if (whole.parent->is(Syntax::call) && &whole == whole.parent->children[0])
        return !is_word_of(whole.name, "size empty length count find");
    return whole.parent->is(Syntax::call) || whole.parent->is(Syntax::unary) ||
           whole.parent->is(Syntax::binary, ">>") ||
           (whole.parent->is_assignment() && &whole == whole.parent->children[0]);
}

/// A copy is changed, where the caller's variable was meant. A declaration of the function has to follow
/// suit.
void pass_by_reference(Edits& edits, const Node& variable) {
    const auto is_changed = [](const Node* use) { return use->parent != nullptr && may_change(*use); };
    if (!variable.is(Syntax::variable) || variable.is_const ||
        variable.type.find_first_of("&*[") != std::string::npos ||
        std::ranges::none_of(variable.uses, is_changed))
        return;
    const bool is_a_copy = variable.children.size() == 1 && variable.sort() == Sort::other &&
                           (is_operand(variable[0]) || variable[0].is(Syntax::subscript));
    if (!variable.is_parameter && !is_a_copy) return;
    Changes changes = {{variable.span.start(), "&"}};
    const Node& function = *variable.parent;
    const auto index = std::ranges::find(function.children, &variable) - function.children.begin();
    for (const Node& other : edits.tree.nodes)
        if (&other != &function && function.is(Syntax::function) &&
            other.is(Syntax::function, function.name) && other.type == function.type &&
            index < std::ssize(other.children))
            changes.push_back({other[index].span.start(), "&"});
    // A number that is never read has been changed for nothing.
    const bool is_read = std::ranges::any_of(variable.uses, &Node::is_computed);
    edits.add_unswitched(variable.sort() == Sort::other || !is_read ? EditCost::least : EditCost::little,
                         changes);
}

/// Enumerators without values count by their order.
void reorder_enumerators(Edits& edits, const Node& one) {
    for (const Node* other = one.is(Syntax::enumerator) ? one.sibling(1) : nullptr; other != nullptr;
         other = other->sibling(1))
        if (one.children.empty() && other->children.empty() && one.parent->children.size() <= 5)
            edits.add_unswitched(EditCost::some, {{one.span, other->name}, {other->span, one.name}});
}

/// No tree has the text of a macro that is more than a literal, so its words are changed one by one.
void vary_macros(Edits& edits, std::size_t file) {
    constexpr std::string_view pairs = "< <= > >= <= < >= > == != != == && || || && + - - + 0 1 1 0 1 2 2 1";
    const std::vector<std::string_view> words = split_words(pairs);
    const std::string code = code_only(edits.tree.files[file].content);
    for (const std::string_view line : split_lines(code)) {
        const std::vector<std::string_view> tokens = tokens_of(line);
        if (tokens.size() < 5 || tokens[0] != "#" || tokens[1] != "define") continue;
        for (std::size_t i = 3; i < tokens.size(); ++i) {
            const auto at = static_cast<std::size_t>(tokens[i].data() - code.data());
            const bool is_double = is_word_of(code.substr(at, 2), "<= >= == != && || ++ -- -> << >>");
            const std::string_view word = is_double ? std::string_view(code).substr(at, 2) : tokens[i];
            i += is_double ? 1 : 0;
            for (std::size_t k = 0; k < words.size(); k += 2)
                if (word == words[k])
                    edits.add_unswitched(EditCost::little,
                                         {{{file, at, at + word.size()}, std::string(words[k + 1])}});
            if (word == "-" && is_word_of(tokens[i - 1], "( ,"))
                edits.add_unswitched(EditCost::little, {{{file, at, at + 1}, ""}});
        }
    }
}

}  // namespace

void undo_macro_slips(Edits& edits) {
    for (std::size_t file = 0; file < edits.tree.files.size(); ++file) vary_macros(edits, file);
}

void undo_c_slips(Edits& edits, const Node& node) {
    reorder_enumerators(edits, node);
    reorder_a_for(edits, node);
    read_the_variable(edits, node);
    make_room(edits, node);
    if (edits.tree.dialect.is(Language::cpp)) pass_by_reference(edits, node);
    if (!node.is_expression()) return;
    mend_an_address(edits, node);
    vary_an_ending(edits, node);
    keep_the_fraction(edits, node);
}

}  // namespace mazewalk
