#include "exercises/walks/answer/wording.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace mazewalk {
namespace {

std::string letters_of(std::string_view text) {
    std::string letters = lowered(text);
    std::erase_if(letters, [](char c) { return !is_letter(c); });
    return letters;
}

/// Takes a number, written as printf's %d writes it, off the end of the line.
std::optional<std::int64_t> take_last_number(std::string_view& line, bool may_be_negative) {
    std::size_t start = line.find_last_not_of("0123456789") + 1;
    if (may_be_negative && start > 0 && line[start - 1] == '-') --start;
    const std::string_view numeral = line.substr(start);
    line = line.substr(0, start);
    const std::optional<std::int64_t> number = parse_integer(numeral);
    return number && std::to_string(*number) == numeral ? number : std::nullopt;
}

}  // namespace

std::string_view name_of(Hole hole) {
    constexpr std::array<std::string_view, 5> names = {"{steps}", "{eaten}", "{left}", "{row}", "{column}"};
    return names[static_cast<std::size_t>(hole)];
}

std::vector<Hole> Holes::all() const {
    std::vector<Hole> holes = needed;
    holes.insert(holes.end(), optional.begin(), optional.end());
    return holes;
}

Numbers Numbers::shown_by(std::string_view pattern) const {
    Numbers shown;
    for (const Hole hole : all_holes)
        if (contains(pattern, name_of(hole))) shown[hole] = (*this)[hole];
    return shown;
}

std::string filled(std::string_view pattern, const Numbers& numbers) {
    std::string line(pattern);
    for (const Hole hole : all_holes)
        if (numbers[hole]) line = replace_all(line, name_of(hole), std::to_string(*numbers[hole]));
    return line;
}

std::optional<Match> match(std::string_view pattern, std::string_view line) {
    Match found;
    while (!(pattern = trim_right(pattern)).empty()) {
        line = trim_right(line);
        const auto hole =
            std::ranges::find_if(all_holes, [&](Hole one) { return pattern.ends_with(name_of(one)); });
        if (hole != all_holes.end()) {
            pattern.remove_suffix(name_of(*hole).size());
            found.numbers[*hole] = take_last_number(line, !pattern.ends_with('-'));
            if (!found.numbers[*hole]) return std::nullopt;
        } else if (line.ends_with(pattern.back())) {
            pattern.remove_suffix(1);
            line.remove_suffix(1);
        } else {
            return std::nullopt;
        }
    }
    found.start = trim_right(line).size();
    return found;
}

std::optional<Match> match_loosely(std::string_view pattern, std::string_view line) {
    // Three typos could add a "not", and two in a short line a "no".
    constexpr std::size_t most_typos = 2;
    constexpr std::size_t letters_per_typo = 8;
    if (line.size() > 2 * pattern.size()) return std::nullopt;
    const std::string wanted = letters_of(without_holes(pattern));
    const std::string given = letters_of(line);
    const std::size_t allowed = std::min(most_typos, wanted.size() / letters_per_typo);
    if (wanted.empty() || given.size() + allowed < wanted.size() || given.size() > wanted.size() + allowed)
        return std::nullopt;
    const std::size_t typos = edit_distance(given, wanted);
    const std::optional<Numbers> numbers = typos <= allowed ? numbers_in(pattern, line) : std::nullopt;
    return numbers ? std::optional(Match{.numbers = *numbers, .typos = typos}) : std::nullopt;
}

std::string without_holes(std::string_view pattern) {
    std::string words(pattern);
    for (const Hole hole : all_holes) words = replace_all(words, name_of(hole), " ");
    return words;
}

std::optional<Numbers> numbers_in(std::string_view pattern, std::string_view line) {
    constexpr std::int64_t first_token = 1'000'000'000;
    Numbers tokens;
    for (const Hole hole : all_holes) tokens[hole] = first_token + static_cast<std::int64_t>(hole);
    const std::string model = filled(pattern, tokens);
    const std::vector<std::string_view> slots = numerals_in(model);
    const std::vector<std::string_view> numerals = numerals_in(line);
    if (numerals.size() != slots.size()) return std::nullopt;
    Numbers numbers;
    for (std::size_t i = 0; i < slots.size(); ++i)
        for (const Hole hole : all_holes)
            if (parse_integer(slots[i]) == tokens[hole]) numbers[hole] = parse_integer(numerals[i]);
    const auto is_unread = [&](Hole hole) { return contains(pattern, name_of(hole)) && !numbers[hole]; };
    return std::ranges::any_of(all_holes, is_unread) ? std::nullopt : std::optional(numbers);
}

std::vector<std::string_view> numerals_in(std::string_view line) {
    constexpr std::string_view digits = "0123456789";
    std::vector<std::string_view> numerals;
    for (std::size_t end = 0, start = 0;
         (start = line.find_first_of(digits, end)) != std::string_view::npos;) {
        // A dash straight after a number joins two of them.
        if (start > 0 && line[start - 1] == '-' && (numerals.empty() || start - 1 > end)) --start;
        end = std::min(line.find_first_not_of(digits, start + 1), line.size());
        numerals.push_back(line.substr(start, end - start));
    }
    return numerals;
}

}  // namespace mazewalk
