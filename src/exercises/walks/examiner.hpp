#pragma once

#include "exercises/walks/cases/answer_key.hpp"

namespace mazewalk {

// Marking a program that reads a world and prints the report of a walk.

Assignment walk_assignment(const Settings& settings, const OpenProgram& open,
                           std::vector<std::string>& warnings);
Assignment walk_assignment_for(const std::shared_ptr<AnswerKey>& key);

/// What a Judgement keeps of a run that ended.
struct ReadReport {
    /// In a carried trial it is as a program without the earlier fault would have printed it.
    Sample sample;
    std::string carried_expected;  ///< The right output for a program with the earlier fault.
};

Judgement judge_report(bool ignores_space, const Case& test, const Run& run);
Judgement judgement_of(ReadReport report, bool ignores_space);
/// Null if the run did not end, or its output was not kept.
const Sample* sample_of(const Judgement& judgement);

/// False if each run ends normally, some are wrong, and none shows a walk in its map or its count.
bool is_attempted(const Trials& trials);
/// What the course's own files may allow, if the level loses marks by it.
std::vector<std::string> disputes_in(const Task& task, const Trials& trials);

/// The advice has pictures of both maps, and the command that reproduces the fault.
Advice advice_on_report(const Fault& fault, Program& program);
/// The expected map beside the actual one, as markup; empty if they are the same.
std::string maps_html(const Task& task, const World& world, const Map& expected, const Map& actual);

}  // namespace mazewalk
