#pragma once

#include "grade/result.hpp"

namespace mazewalk {

// The feedback as plain text. All of it is printable, whatever the student's name or output.

/// As in "4.5 of 6" or "0 of 4, shows no walk".
std::string level_marks_text(const LevelResult& level);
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
bool is_repeat(const Result& result, std::size_t index, const Fault& fault);
/// What is said of such a fault in place of its details.
std::string repeat_text(const Fault& fault);

}  // namespace mazewalk
