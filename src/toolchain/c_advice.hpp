#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mazewalk {

/// What to write in place of the habits of Windows compilers that these messages complain of.
std::vector<std::string> advice_on(std::string_view compiler_messages);

}  // namespace mazewalk
