#include <algorithm>

#include "exercises/walks/answer/reading.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

using WordSet = std::set<std::string>;

/// It stands for every word that denies.
const char* const denial = "no";
constexpr std::size_t longest_paraphrase = 120;

/// In lower case, with "SimpleDirections" as two, and without those that say nothing.
WordSet telling_words(std::string_view text) {
    static const auto glue = split_words("a an and at in is it of the to was with");
    static const auto denials = split_words("cannot fail failed fails never not t unable");
    std::string spaced;
    for (char previous = ' '; const char c : text) {
        if (to_lower(c) != c && to_lower(previous) == previous) spaced += ' ';
        spaced += is_letter(c) ? to_lower(c) : ' ';
        previous = c;
    }
    WordSet words;
    for (const std::string_view word : split_words(spaced))
        if (std::ranges::count(glue, word) == 0)
            words.emplace(std::ranges::count(denials, word) > 0 ? denial : word);
    return words;
}

/// How many of the wanted words are there, perhaps cut short, drawn out or mistyped.
std::size_t count_among(const WordSet& wanted, const WordSet& given) {
    return std::ranges::count_if(wanted, [&](const std::string& word) {
        return std::ranges::any_of(given, [&](const std::string& other) {
            const std::size_t shorter = std::min(word.size(), other.size());
            return word == other || (shorter >= 3 && (word.starts_with(other) || other.starts_with(word))) ||
                   (shorter >= 4 && edit_distance(word, other) == 1);
        });
    });
}

}  // namespace

Paraphrases::Paraphrases(std::span<const std::string_view> patterns) {
    for (const std::string_view text : patterns)
        patterns_.push_back({text, telling_words(without_holes(text))});
    for (Pattern& pattern : patterns_)
        for (const std::string& word : pattern.words)
            if (std::ranges::count_if(patterns_,
                                      [&](const Pattern& one) { return one.words.contains(word); }) == 1)
                pattern.own_words.insert(word);
}

std::optional<Paraphrases::Meaning> Paraphrases::meaning_of(std::string_view line) const {
    if (line.size() > longest_paraphrase) return std::nullopt;
    const WordSet words = telling_words(line);
    std::optional<Meaning> meaning;
    std::vector<std::size_t> meant;
    for (std::size_t i = 0; i < patterns_.size(); ++i) {
        const Pattern& pattern = patterns_[i];
        const std::size_t shared = count_among(words, pattern.words);
        const std::optional<Numbers> numbers =
            shared > 1 && 2 * shared > words.size() ? numbers_in(pattern.text, line) : std::nullopt;
        const bool is_meant = count_among(pattern.own_words, words) > 0 &&
                              pattern.words.contains(denial) == words.contains(denial);
        if (!numbers || (!is_meant && *numbers == Numbers())) continue;
        if (is_meant || !meaning) meaning = {.numbers = *numbers};
        if (is_meant) meant.push_back(i);
    }
    if (meant.size() == 1) meaning->pattern = meant[0];
    return meaning;
}

std::optional<std::size_t> Paraphrases::asserted_by(std::string_view line) const {
    if (line.size() > longest_paraphrase) return std::nullopt;
    const WordSet words = telling_words(line);
    for (std::size_t i = 0; i < patterns_.size(); ++i) {
        const Pattern& pattern = patterns_[i];
        // One word alone, such as "stuck", may be a variable in a debugging line.
        if (pattern.own_words.size() > 1 &&
            count_among(pattern.own_words, words) == pattern.own_words.size() &&
            pattern.words.contains(denial) == words.contains(denial))
            return i;
    }
    return std::nullopt;
}

}  // namespace mazewalk
