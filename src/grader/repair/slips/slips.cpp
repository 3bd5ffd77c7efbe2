#include "grader/repair/slips/slips.hpp"

namespace mazewalk {

void undo_slips(Edits& edits, const Vocabulary& words, const std::set<Misprint>& misprints,
                const Node& node) {
    undo_operator_slips(edits, node);
    undo_operand_slips(edits, words, node);
    undo_statement_slips(edits, words, node);
    undo_misprints(edits, misprints, node);
    undo_format_slips(edits, node);
    switch (edits.tree.dialect.language) {
        case Language::c:
        case Language::cpp: return undo_c_slips(edits, node);
        case Language::java: return undo_java_slips(edits, node);
        case Language::python: return undo_python_slips(edits, words, node);
    }
}

}  // namespace mazewalk
