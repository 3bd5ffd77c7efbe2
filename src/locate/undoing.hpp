#pragma once

#include "locate/edit.hpp"
#include "locate/vocabulary.hpp"

// The slips that beginners make, undone. Each of these adds the edits of one kind at one node.

namespace mazewalk {

/// A constant or a variable for its neighbour, a value off by one, a variable that is never set.
void undo_operand_slips(Edits& edits, const Vocabulary& words, const Node& node);
/// An operator for its neighbour, a part of a condition too many, two arguments or indices swapped.
void undo_operator_slips(Edits& edits, const Node& node);
/// A statement or a branch too many or out of order, and one keyword for another.
void undo_statement_slips(Edits& edits, const Vocabulary& words, const Node& node);
/// A statement or a condition that is missing or out of place. These are many, so they come second.
void undo_omissions(Edits& edits, const Vocabulary& words, const Node& node);

/// A piece of text that a program prints in place of another.
struct Misprint {
    std::string before;  ///< The character that both follow.
    std::string printed;
    std::string wanted;

    auto operator<=>(const Misprint&) const = default;
};
/// The ways to read the first few differences between two outputs.
std::set<Misprint> misprints_in(std::string_view expected, std::string_view actual);
void undo_misprints(Edits& edits, const std::set<Misprint>& misprints, const Node& node);

}  // namespace mazewalk
