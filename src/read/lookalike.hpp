#pragma once

#include "read/reading.hpp"

namespace mazewalk {

/// A part of a file that would be a maze if it stood alone.
struct Lookalike {
    std::int64_t line = 0;
    std::string message;  ///< What it looks like, and how to have it read.
};

/// Rows of a table of numbers or of a character grid, anywhere in the opening.
std::optional<Lookalike> find_lookalike(Opening opening);

/// What an opening without such rows looks like, and what to do about it.
std::string_view rough_look_of(Opening opening);

}  // namespace mazewalk
