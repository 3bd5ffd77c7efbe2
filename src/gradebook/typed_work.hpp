#pragma once

#include "gradebook/adjustments.hpp"

namespace mazewalk {

/// What an output is to hold.
enum class Output : std::uint8_t { marks_table, gradebook, other };

/// What a person has typed into a file with these bytes that the output would not have; empty if nothing.
/// There are adjustments for each submission.
std::string typed_work_in(std::string_view bytes, Output output, std::span<const Submission> submissions,
                          std::span<const StudentsAdjustments> adjustments);

}  // namespace mazewalk
