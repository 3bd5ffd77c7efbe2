#pragma once

#include "locate/vocabulary.hpp"

namespace mazewalk {

/// Code comes in twins: for up and down, for rows and columns, for the start and the end. These are the twins
/// of that part of the code, as far as the program has the names for them.
std::vector<std::string> mirrors_of(const SyntaxTree& tree, const Vocabulary& words, const Node& code,
                                    const Span& part);

}  // namespace mazewalk
