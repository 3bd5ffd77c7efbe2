#pragma once

#include "exercises/walks/answer/answer.hpp"

namespace mazewalk {

/// The header, and the sentence if it is not empty.
void write_opening(Sink& out, const Task& task, std::string_view sentence);

/// What the task's subcommand prints. It streams, so that a map of any size takes little memory.
void write_report(Sink& out, const Task& task, const World& world, const Walk* walk,
                  std::optional<Look> look = std::nullopt);

/// The same for the task's own walk, as one text.
std::string report_text(const Task& task, const World& world);

/// The same for an answer's content, whatever its layout was.
std::string text_of(const Task& task, const Answer& answer);
std::string text_of(const Map& map);

/// The task's own answer, with its text.
Answer right_answer(const Task& task, const World& world, const std::optional<Walk>& walk);

/// The walker's own sentence, if the task's gives no step count.
std::optional<std::string> count_left_unsaid(const Task& task, const Walk& walk);

/// Whether `show` prints Level 1 for this world, as it does for blocked cells with one start and one end.
bool is_level_one(const ParsedWorld& parsed);

/// What `show` prints.
void write_shown(Sink& out, const Task& task, const ParsedWorld& parsed,
                 std::optional<Look> look = std::nullopt);

}  // namespace mazewalk
