#include "grader/repair/slips/slips.hpp"

namespace mazewalk {

void undo_slips(Edits& edits, const Vocabulary& words, const std::set<Misprint>& misprints) {
    constexpr std::size_t most_edits = 25'000;
    const Dialect& dialect = edits.tree.dialect;
    undo_misprints(edits, misprints);
    if (dialect.is_c_or_cpp()) undo_macro_slips(edits);
    edits.tree.visit([&](const Node& node) {
        if (edits.all().size() > most_edits) return;
        undo_operator_slips(edits, node);
        undo_operand_slips(edits, words, node);
        undo_statement_slips(edits, words, node);
        undo_format_slips(edits, node);
        if (node.is(Syntax::empty) || (node.is(Syntax::block) && node.children.empty()))
            undo_omissions(edits, words, node);
        if (dialect.is_c_or_cpp()) undo_c_slips(edits, node);
        if (dialect.is(Language::java)) undo_java_slips(edits, node);
        if (dialect.is(Language::python)) undo_python_slips(edits, words, node);
    });
}

}  // namespace mazewalk
