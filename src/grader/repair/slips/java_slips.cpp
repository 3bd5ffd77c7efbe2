#include <algorithm>

#include "grader/repair/slips/slips.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

/// `==` asks whether two objects are one, and not whether they are equal.
void compare_the_contents(Edits& edits, const Node& test) {
    const auto is_an_object = [](const Node* side) {
        return !is_numeric(*side) && !is_word_of(side->type, "bool null");
    };
    if (!test.is(Syntax::binary, "== !=") || !std::ranges::all_of(test.children, is_an_object)) return;
    const std::string left = edits.tree.text(test[0]);
    const std::string right = edits.tree.text(test[1]);
    edits.replace(
        EditCost::surest, test,
        (test.name == "!=" ? "!" : "") + (test[0].type.ends_with("[]")
                                              ? formatted("java.util.Arrays.equals({}, {})", left, right)
                                              : formatted("{}.equals({})", left, right)));
}

/// One array in several places, such as in each row of a grid.
void copy_the_array(Edits& edits, const Node& array) {
    if (array.is_computed && array.type.ends_with("[]") && is_operand(array) &&
        (array.parent->is(Syntax::binary, "=") || array.parent->is(Syntax::variable) ||
         array.parent->is(Syntax::call)))
        edits.replace(EditCost::some, array, edits.tree.text(array) + ".clone()");
}

/// `row = row;` in a constructor, where the parameter hides the field.
void name_the_field(Edits& edits, const Node& node) {
    if (node.is(Syntax::binary, "=") && node[0].is(Syntax::reference) &&
        edits.tree.text(node[0]) == edits.tree.text(node[1]))
        edits.change(EditCost::least, node, {{node.span.start(), "this."}});
}

/// A string cannot be changed, so a method of one gives another.
void keep_the_result(Edits& edits, const Node& node) {
    if (!node.is(Syntax::simple) || !node[0].is(Syntax::call) || !node[0][0].is(Syntax::member)) return;
    if (const Node& object = node[0][0][0]; is_operand(object) && object.type == node[0].type)
        edits.change(EditCost::least, node, {{node.span.start(), edits.tree.text(object) + " = "}});
}

}  // namespace

void undo_java_slips(Edits& edits, const Node& node) {
    compare_the_contents(edits, node);
    copy_the_array(edits, node);
    name_the_field(edits, node);
    keep_the_result(edits, node);
}

}  // namespace mazewalk
