#pragma once

#include "grader/model/syntax_tree.hpp"
#include "grader/repair/edit.hpp"

namespace mazewalk {

/// The words that a program has already. A fix is made of them.
class Vocabulary {
public:
    /// `symbols` are those of the plan's Alphabet, which the program may have written wrongly.
    Vocabulary(const SyntaxTree& tree, std::string_view symbols);

    /// The variables that can be named at that place, the nearest first.
    std::vector<const Node*> variables_at(const Node& place) const;
    /// The names and jumps in the code that would mean nothing if it were copied to that place.
    std::vector<const Node*> strangers_in(const Node& code, const Node& place) const;
    bool fits_at(const Node& code, const Node& place) const { return strangers_in(code, place).empty(); }

    /// What holds a value like the operand's there: variables, and the likes of `p.row`, `*row` and `at[0]`.
    std::vector<std::string> operands_like(const Node& operand, const Node& place) const;
    /// The names of whole numbers, with their values.
    std::vector<std::pair<std::string, std::int64_t>> constants_at(const Node& place) const;
    /// Whether a constant stands somewhere as the other does here, or is not used at all.
    bool is_used_like(std::string_view constant, const Node& other) const;
    /// Each character, under the program's name for it if it has one.
    std::vector<std::string> letters_at(const Node& place) const;
    std::pair<std::string, std::string> blank_and_mark_at(const Node& place) const;
    /// As in `if (test) code`, laid out for the left margin.
    std::string guarded(const std::string& test, const std::string& code) const;
    /// `true` or `1`, and `false` or `0`, as the program writes them.
    std::string truth(bool value) const;
    /// The functions that can be called there: the program's own but for main, and those that a course hands
    /// out.
    std::vector<const Node*> functions_at(const Node& place) const;

    enum class Reach : std::uint8_t { function, program };
    /// Each distinct piece of code that passes the test and fits there, those of the place's function first.
    std::vector<const Node*> pieces_for(const Node& place, const std::function<bool(const Node&)>& test,
                                        Reach reach = Reach::function) const;

private:
    bool is_known_at(const Node& named, const Node& place) const;

    const SyntaxTree& tree_;
    std::string symbols_;
    std::size_t blank_at_;
    std::vector<const Node*> constants_;
    std::vector<const Node*> functions_;
    bool names_truths_;
    char quote_ = '\'';
};

/// A variable, or the likes of `p.row`, `*row` and `at[0]`.
bool is_operand(const Node& node);

/// Whether its type is one of those for whole numbers, characters or fractions.
bool is_numeric(const Node& node);
/// The last name in `a.b` or `A::B`, or the whole of a plain name. Nothing if a macro has written it.
std::optional<Span> name_in(const SyntaxTree& tree, const Node& node);
/// The whole expression that it is part of. An edit that changes a type is made there, where nothing else
/// changes.
const Node& outermost(const Node& expression);
bool is_else_if(const Node& node);
/// `a == b` for `a < b`: the case that a choice between two ways leaves to one of them.
std::optional<std::string> equality_beside(const SyntaxTree& tree, const Node& condition);

/// Code comes in twins: for up and down, for rows and columns, for the start and the end. These are the twins
/// of that part of the code, as far as the program has the names for them.
std::vector<std::string> mirrors_of(const SyntaxTree& tree, const Vocabulary& words, const Node& code,
                                    const Span& part);

// The slips that beginners make, undone. Each of these adds the edits of one kind at one node.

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
    std::string before, after;  ///< A few characters on either side.
    std::string printed;
    std::string wanted;

    auto operator<=>(const Misprint&) const = default;
};
/// The ways to read the first few differences between two outputs.
std::set<Misprint> misprints_in(std::string_view expected, std::string_view actual);
/// Mends each in any one string, and in all the strings that have it. This takes the whole tree.
void undo_misprints(Edits& edits, const std::set<Misprint>& misprints);
/// A conversion such as `%d` or `%.2f` that is wrong, or one too many.
void undo_format_slips(Edits& edits, const Node& node);

// The slips that only some languages allow.
void undo_macro_slips(Edits& edits);
void undo_c_slips(Edits& edits, const Node& node);
void undo_java_slips(Edits& edits, const Node& node);
void undo_python_slips(Edits& edits, const Vocabulary& words, const Node& node);

/// Adds the edits of every kind that the program's language has, at every node, but for omissions
/// that have left no gap.
void undo_slips(Edits& edits, const Vocabulary& words, const std::set<Misprint>& misprints);

}  // namespace mazewalk
