#pragma once

#include <string>
#include <string_view>

#include "grader/model/result.hpp"

namespace mazewalk {

// One fault as plain text.

/// The lines that follow the headline: where it departs, and the known mistake behind that.
std::string details_of(const Mistake& mistake);

/// The old lines and the new, in at most so many lines.
std::string fix_text(const Fix& fix, std::size_t most_lines);

/// As in "With this change, Level 3 earns 4 of 4".
std::string claim_of(const Fix& fix, const LevelResult& level);

/// What follows its heading. At a small size that is at most 24 lines. If `fix_is_above`, an earlier fault
/// has shown the same fix.
std::string fault_text(const Advice& fault, const LevelResult& level, const Terms& terms, bool fix_is_above);

std::string indented(std::string_view text, std::string_view indent = "  ");

// The feedback as plain text. All of it is printable, whatever the student's name or output.

/// As in "4.5 of 6" or "0 of 4, shows no walk".
std::string level_marks_text(const Result& result, const LevelResult& level);
/// How the level's marks came about, and what its exercise says of it.
std::string summary_of(const Result& result, const LevelResult& level);
/// As in "12.5 of 14".
std::string total_text(const Result& result);

/// A level's summary and faults. Faults that an earlier level has shown are only named if `brief_repeats`.
std::string level_feedback(const Result& result, std::size_t index, bool brief_repeats);

/// A student who is only sent the feedback has no use for advice on running the grader.
enum class Audience : std::uint8_t { user, student };

/// What concerns the submission as a whole, before its levels and after them.
std::string opening_feedback(const Result& result, Audience audience = Audience::user);
std::string closing_feedback(const Result& result);
/// As in "Level 2: 6 in place of 3.5". The adjustment is no comment.
std::string change_text(const Result& result, const Adjustment& adjustment);
/// The marks that a person has given, with their reasons, and those still to come.
std::string hand_feedback(const Result& result);

/// A line for each entry of the review list.
std::string review_lines(const Result& result);

std::string full_feedback(const Result& result);

/// Whether an earlier level has the same named fault, or one with the same fix.
bool is_repeat(const Result& result, std::size_t index, const Advice& fault);
/// What is said of such a fault in place of its details.
std::string repeat_text(const Advice& fault);

constexpr std::string_view key_to_side_by_side =
    "'expected' is the right result and 'actual' is yours. Between them, | marks a line that differs,\n"
    "and < or > a line that only one side has. Below a line, ^ points at the difference.\n";

/// Two texts side by side, with `^` under what differs and invisible differences made visible. Long
/// ones are cut to the part around the first difference, and what tells least is left out to keep within
/// `most_lines`.
std::string side_by_side(std::string_view expected, std::string_view actual, std::size_t most_lines = 80);

}  // namespace mazewalk
