#pragma once

#include "exercises/walks/sample.hpp"
#include "grader/model/fault.hpp"

namespace mazewalk {

/// Where the content is right, these account for every byte that differs. Where it is not, spelling and
/// order are not judged.
Mistakes layout_faults(const Sample& sample);

/// Whether the outputs differ only in trailing blanks, line ends and final blank lines.
bool differs_only_at_line_ends(const Sample& sample);

/// Mistakes in reporting a walk that is itself right: the count, the sentence, the start or the end drawn
/// over; or a map that is missing or misshapen. They can be read off one output, and rest on the expected one
/// alone. Empty unless together they account for every wrong part.
Mistakes reporting_mistakes_in(const Sample& sample);

// A wrong walk may end in the right place, so this is a fault only where the walks are right.
constexpr const char* final_heading_id = "final-heading";
// The faults of layout that would be faults of content if the second differed from the first.
constexpr const char* map_repeated_id = "map-repeated";
constexpr const char* verdict_repeated_id = "verdict-repeated";

constexpr const char* off_by_one_id = "count-off-by-one";
constexpr const char* wrong_count_id = "wrong-count";
constexpr const char* wrong_positions_id = "wrong-positions";

// In content, or in layout alone.
Mistake map_repeated();
Mistake other_level(const Answer& answer, std::string_view relation);
Mistake wrong_sentence(const Sentence& right);
Mistake wrong_positions(const std::vector<PositionLine>& right);

}  // namespace mazewalk
