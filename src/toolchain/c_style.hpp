#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mazewalk {

/// A line each on magic numbers, long functions, long lines and globals in C or C++ source.
std::vector<std::string> c_style_advice(std::string_view source);

}  // namespace mazewalk
