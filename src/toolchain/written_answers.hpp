#pragma once

#include <string>
#include <string_view>

namespace mazewalk {

/// The text of the comments below the heading WRITTEN ANSWERS; empty if there is none. The comments are C's,
/// or those that start with `#`.
std::string written_answers_in(std::string_view source);

}  // namespace mazewalk
