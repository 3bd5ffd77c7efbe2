#pragma once

#include "grade/result.hpp"

namespace mazewalk {

/// One student's row of marks, which opens into the feedback.
std::string student_row(const Result& result, std::int64_t number, bool open);

/// Before the name.
constexpr std::string_view student_page_title = "Feedback for ";

/// A whole page, with nothing of anyone else's and nothing that is meant for the teacher.
std::string student_page(const Result& result);

/// The expected map beside the actual one; empty if they are the same or cannot both be drawn.
std::string maps_html(const Fault& fault);

/// Whether its feedback has a walk to watch. A page with one needs `players_html` at its end.
bool has_players(const Result& result);
std::string players_html();

}  // namespace mazewalk
