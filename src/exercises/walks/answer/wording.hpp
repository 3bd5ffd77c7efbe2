#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// A pattern is a line with holes for numbers, as in "Stuck after {steps} moves." The same pattern prints a
// line and reads it back.

namespace mazewalk {

enum class Hole : std::uint8_t { steps, eaten, left, row, column };
constexpr std::array all_holes = {Hole::steps, Hole::eaten, Hole::left, Hole::row, Hole::column};

/// The hole as a pattern writes it, braces included.
std::string_view name_of(Hole hole);

/// The holes that a line must have, and those that it may have too.
struct Holes {
    std::vector<Hole> needed;
    std::vector<Hole> optional;

    std::vector<Hole> all() const;
};

/// A number for some of the holes.
class Numbers {
public:
    std::optional<std::int64_t>& operator[](Hole hole) { return values_[static_cast<std::size_t>(hole)]; }
    std::optional<std::int64_t> operator[](Hole hole) const {
        return values_[static_cast<std::size_t>(hole)];
    }
    /// Keeps only the numbers that the pattern has a hole for.
    Numbers shown_by(std::string_view pattern) const;

    bool operator==(const Numbers&) const = default;

private:
    std::array<std::optional<std::int64_t>, all_holes.size()> values_;
};

std::string filled(std::string_view pattern, const Numbers& numbers);
std::string without_holes(std::string_view pattern);

struct Match {
    Numbers numbers;
    std::size_t start = 0;  ///< What stands before this is a prompt that lacked its newline.
    std::size_t typos = 0;
};

/// Matches if the line ends in the pattern, white space aside.
std::optional<Match> match(std::string_view pattern, std::string_view line);

/// If the line is the pattern but for punctuation, letter case and too few typos to change its meaning.
std::optional<Match> match_loosely(std::string_view pattern, std::string_view line);

/// The line's numbers, if it has just as many as the pattern.
std::optional<Numbers> numbers_in(std::string_view pattern, std::string_view line);

/// Each run of digits, with its minus sign.
std::vector<std::string_view> numerals_in(std::string_view line);

}  // namespace mazewalk
