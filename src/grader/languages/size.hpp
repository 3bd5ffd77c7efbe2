#pragma once

#include <set>

#include "grader/model/program.hpp"

namespace mazewalk {

/// A name that is given a value.
struct SizeDefinition {
    std::string name;
    Span span;                           ///< The span of the value, or of just its digits.
    std::optional<std::int64_t> number;  ///< Set if the value is just a number.
    std::set<std::string> uses;          ///< The words of the value.
    bool is_constant = true;
};

/// What a program's source says that bears on its size.
struct SizeClues {
    std::vector<SizeDefinition> definitions;
    std::set<std::string> sides;          ///< The words in the sides of two-dimensional arrays.
    std::map<std::string, int> mentions;  ///< How often each word and number stands in the code.
};

/// Reads C, C++ or Java by its words alone, because a parser would take as long as a build.
SizeClues size_clues_in(const SourceFiles& files);
SizeClues size_clues_in(const SyntaxTree& tree);

/// Where source may have written its size: in a macro, an enum, a constant or a variable, under any name and
/// in any file.
class SizeNames {
public:
    SizeNames() = default;
    /// `macro` and `size` are as the exercise hands them out. `definition` is as in SizeGuesses.
    SizeNames(SizeClues clues, std::string_view macro, int size, std::string_view definition);

    SizeGuesses guesses() const {
        return {guesses_.size(), first_is_evident_, repeats_the_number_, definition_};
    }
    /// They make the names of that guess stand for this size. No line moves.
    Changes changes(const SourceFiles& files, std::size_t guess, int size) const;

private:
    std::string_view definition_;
    std::vector<SizeDefinition> candidates_;
    std::vector<std::set<std::string>> guesses_;
    bool first_is_evident_ = false;
    bool repeats_the_number_ = false;
};

}  // namespace mazewalk
