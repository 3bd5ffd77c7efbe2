#pragma once

#include <functional>
#include <set>

#include "exercises/walks/diagnose/diagnosis.hpp"

namespace mazewalk::testing {

/// `base` with these further lines of an exercise file.
Exercise changed(std::string_view base, std::string_view lines = "");
/// testdata/exercises/next-year.toml.
Exercise next_year();
/// Each built-in exercise that prints reports, then a changed one of each.
std::vector<Exercise> usual_and_changed_exercises();

/// Seeded worlds for the task, in every situation, and at the exercise's other sizes.
std::vector<std::shared_ptr<const Question>> questions_for(const Task& task, int count);

Diagnosis diagnosis_of(std::span<const Sample> samples);
/// Of the mistakes that the outputs are sure to show. "-" stands for one without a name.
std::set<std::string> ids_in(std::span<const Sample> samples);

}  // namespace mazewalk::testing
