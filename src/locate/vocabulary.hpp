#pragma once

#include "locate/syntax_tree.hpp"

namespace mazewalk {

/// The words that a program has already. A fix is made of them.
class Vocabulary {
public:
    /// `symbols` are the characters of a map, which the program may have written wrongly, from the path's to
    /// a free cell's.
    Vocabulary(const SyntaxTree& tree, std::string_view symbols);

    /// The variables that can be named at that place, the nearest first.
    std::vector<const Node*> variables_at(const Node& place) const;
    /// Whether the code could be copied to that place, and each name would still mean something there.
    bool fits_at(const Node& code, const Node& place) const;

    /// What holds a value like the operand's there: variables, and the likes of `p.row`, `*row` and `at[0]`.
    std::vector<std::string> operands_like(const Node& operand, const Node& place) const;
    /// The names of whole numbers, with their values.
    std::vector<std::pair<std::string, std::int64_t>> constants_at(const Node& place) const;
    /// Whether a constant stands somewhere as the other does here, or is not used at all.
    bool is_used_like(std::string_view constant, const Node& other) const;
    /// Each character, under the program's name for it if it has one.
    std::vector<std::string> letters_at(const Node& place) const;
    std::pair<std::string, std::string> free_and_path_at(const Node& place) const;
    /// `true` or `1`, and `false` or `0`, as the program writes them.
    std::string truth(bool value) const;
    /// Those with a body that can be called there, but for main.
    std::vector<const Node*> functions_at(const Node& place) const;

    enum class Reach : std::uint8_t { function, program };
    /// Each distinct piece of code that passes the test and fits there, those of the place's function first.
    std::vector<const Node*> pieces_for(const Node& place, const std::function<bool(const Node&)>& test,
                                        Reach reach = Reach::function) const;

private:
    const SyntaxTree& tree_;
    std::string symbols_;
    std::size_t free_at_;
    std::vector<const Node*> constants_;
    std::vector<const Node*> functions_;
    bool names_truths_ = false;
};

/// A variable, or the likes of `p.row`, `*row` and `at[0]`.
bool is_operand(const Node& node);

/// `a == b` for `a < b`: the case that a choice between two ways leaves to one of them.
std::optional<std::string> equality_beside(const SyntaxTree& tree, const Node& condition);

}  // namespace mazewalk
