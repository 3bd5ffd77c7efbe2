#pragma once

#include "read/reading.hpp"

namespace mazewalk {

/// Rows of a table of numbers or of a character grid, anywhere in the opening: a part of the file that would
/// be a maze if it stood alone. The message says what it looks like, and how to have it read.
std::optional<Warning> find_lookalike(Opening opening);

/// What an opening without such rows looks like, and what to do about it.
std::string_view rough_look_of(Opening opening);

}  // namespace mazewalk
