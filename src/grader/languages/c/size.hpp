#pragma once

#include <set>

#include "grader/languages/toolchain.hpp"

namespace mazewalk {

/// Where C or C++ source may have written its size: in a macro, an enum, a constant or a variable,
/// under any name and in any file.
class SizeNames {
public:
    /// `macro` and `size` are as the exercise hands them out.
    SizeNames(const std::vector<SourceFile>& files, std::string_view macro, int size);

    SizeGuesses guesses() const { return {guesses_.size(), first_is_evident_, repeats_the_number_}; }
    /// They make the names of that guess stand for this size. No line moves.
    Changes changes(const SourceFiles& files, std::size_t guess, int size) const;

    /// A name that is given a value.
    struct Definition {
        std::string name;
        std::size_t file = 0;
        std::size_t start = 0, end = 0;      ///< The span of the value, or of just its digits.
        std::optional<std::int64_t> number;  ///< Set if the value is just a number.
        std::set<std::string> uses;          ///< The words of the value.
        bool is_constant = true;
    };

private:
    std::vector<Definition> candidates_;
    std::vector<std::set<std::string>> guesses_;
    bool first_is_evident_ = false;
    bool repeats_the_number_ = false;
};

}  // namespace mazewalk
