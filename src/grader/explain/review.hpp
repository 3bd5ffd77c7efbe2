#pragma once

#include <future>

#include "exercises/old/trial.hpp"
#include "grader/model/result.hpp"

// What a person should look at, because the marks cannot say it.

namespace mazewalk {

/// Starts the checked builds if there is a core to spare, since a worker that waited for one would leave its
/// own idle.
std::future<void> prepare_inspections(const Plan& plan, Program& program, int workers);
/// Makes a level's most telling runs again in checked builds.
Inspection inspect_level(const Plan& plan, Program& program, int worker, const std::vector<Trial>& trials);

/// "Your program reads outside an array, at a1.c:44.", without the place if the exercise gives no such hints.
std::string sentence_about(const UndefinedBehaviour& hazard, Hints hints);

/// These add to the result's review list and notes. `inspections` and `trials` have an entry for each level.
void review_inspections(const Plan& plan, const std::vector<Inspection>& inspections, Result& result);
void review_disputed_rules(const std::vector<std::vector<Trial>>& trials, bool layout_is_charged,
                           Result& result);
void review_sizes(const Plan& plan, Program& program, Result& result);
void review_use_of_level(const Plan& plan, const std::vector<std::vector<Trial>>& trials, Program& program,
                         Result& result);

}  // namespace mazewalk
