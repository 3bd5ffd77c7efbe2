#pragma once

#include <set>
#include <span>

#include "exercise/wording.hpp"

namespace mazewalk {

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
