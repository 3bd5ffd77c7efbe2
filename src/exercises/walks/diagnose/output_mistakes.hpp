#pragma once

#include "exercises/walks/sample.hpp"
#include "grader/model/fault.hpp"

namespace mazewalk {

/// Where the content is right, these account for every byte that differs. Where it is not, spelling and
/// order are not judged.
std::vector<Mistake> layout_faults(const Sample& sample);

/// Whether the outputs differ only in trailing blanks, line ends and final blank lines.
bool differs_only_at_line_ends(const Sample& sample);

/// Mistakes in reporting a walk that is itself right: the count, the sentence, the start or the end drawn
/// over; or a map that is missing or misshapen. They can be read off one output, and rest on the expected one
/// alone. Empty unless together they account for every wrong part.
std::vector<Mistake> reporting_mistakes_in(const Sample& sample);

constexpr std::string_view off_by_one_id = "count-off-by-one";
constexpr std::string_view wrong_count_id = "wrong-count";
constexpr std::string_view wrong_positions_id = "wrong-positions";

// In content, or in layout alone.
Mistake map_repeated();
Mistake other_level(const Answer& answer, std::string_view relation);
Mistake wrong_sentence(const Sentence& right);
Mistake wrong_positions(const std::vector<PositionLine>& right);

}  // namespace mazewalk
