#pragma once

#include <set>
#include <span>

#include "exercises/exercise.hpp"
#include "exercises/walks/answer/answer.hpp"
#include "exercises/walks/answer/wording.hpp"

namespace mazewalk {

// The cells of a map among a program's lines.

/// The symbols of the bracketed cells that a text starts with, white space aside. Takes them off the text.
std::string take_bracketed_cells(std::string_view& text);

/// The rows of a map of that size, if these are its lines in any look that puts each cell at even steps
/// between the same punctuation, such as "(S)( )" or "|S| |".
std::optional<Lines> cells_in_any_look(std::span<const std::string_view> lines, Size size,
                                       const CellSymbols& symbols);

/// The same cells in rows of the right length, if only their line breaks are wrong.
Lines with_rows_mended(Lines rows, Size size);

/// For each line of an output, the other level in whose report it stands, or null. A report that has nothing
/// of another level but its title is the task's own, wrongly titled.
std::vector<const Level*> other_reports_in(const Task& task, std::span<const std::string_view> lines);

/// Null if the line is no level's, or the task's own.
const Level* other_level_that_says(const Task& task, std::string_view line);

/// Tells which of a level's patterns a line means when it has other words.
class Paraphrases {
public:
    explicit Paraphrases(std::span<const std::string_view> patterns);

    struct Meaning {
        std::optional<std::size_t> pattern;  ///< Nothing if it has only words that they share.
        Numbers numbers;
    };
    /// For a line with a pattern's numbers, most of whose words are that pattern's.
    std::optional<Meaning> meaning_of(std::string_view line) const;
    /// The pattern whose own words all stand in the line, as "got stuck" does in "Oh, it got stuck."
    std::optional<std::size_t> asserted_by(std::string_view line) const;

private:
    using Words = std::set<std::string>;
    struct Pattern {
        std::string_view text;
        Words words;
        Words own_words;  ///< No other pattern has them.
    };
    std::vector<Pattern> patterns_;
};

}  // namespace mazewalk
